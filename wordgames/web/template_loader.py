"""Django's loader of apps' templates, less the site's own folder."""

from pathlib import Path

from django.template.loaders import app_directories


class Loader(app_directories.Loader):
    """A wheel has it inside an app, where one that overrides Django's would extend itself."""

    def get_dirs(self) -> list[str | Path]:
        own = set(map(Path, self.engine.dirs))
        return [folder for folder in super().get_dirs() if Path(folder) not in own]
