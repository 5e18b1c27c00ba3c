from django.db import models

from accounts.models import Result


class Entry(models.Model):
    result = models.OneToOneField(Result, on_delete=models.CASCADE)
    word = models.CharField(max_length=30)

    def __str__(self):
        return self.word
