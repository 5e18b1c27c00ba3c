"""For the server that tests share, whose housekeeping would write rows in the middle of one."""

from wordgames.settings import *  # noqa: F403

HOUSEKEEPING_WAIT = (10**6, 10**6)
