"""What all instances of one site have in common."""

from wordgames.models.keys import SiteKey
from wordgames.models.outcomes import Outcome
from wordgames.models.rules import RulesStart
from wordgames.models.site_logo import SiteLogo
from wordgames.models.site_settings import SiteSettings
from wordgames.models.zones import ZoneHistory

__all__ = ["Outcome", "RulesStart", "SiteKey", "SiteLogo", "SiteSettings", "ZoneHistory"]
