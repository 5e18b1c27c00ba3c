"""Tells by their wording which meanings are sexual, graphic or demeaning, and which examples hurt.

The lists are model-labelled. An entry that ends in * stands for every word that begins so.
"""

import re


def _any_of(entries: str) -> re.Pattern[str]:
    words = (entry.replace("*", r"\w*").replace("_", "[ -]") for entry in entries.split())
    return re.compile(rf"\b(?:{'|'.join(words)})\b", re.IGNORECASE)


_SEXUAL = """
    sexually sexy sexier sexiest sexual_(?:act*|intercourse|desire*|pleasure*|relation*|partner*)
    sexual_(?:excite*|arous*|attract*|gratif*|stimul*|practice*|perver*|advance*|favo*|abuse|appe*)
    sexual_(?:behavio*|activit*|urge*|interest*|assault*|union|climax|affair*|promisc*|indulg*)
    sexual_(?:contact|feeling*|passion*|inclination*|fantas*|encounter*|service*|immoral*|matter*)
    (?:have|has|had|having|oral|anal|for|about|during)_sex sex_(?:act*|appeal|drive|work*|toy*)
    intercourse coitus coital coition copulat* fornicat* erotic* porn* orgasm* orgy orgies
    masturbat* ejaculat* semen penis* penile phallus phallic vagina* vulva* clitor* genital*
    testicle* scrot* foreskin prepuce pudend* condom* contracepti* aphrodisiac* libido libidin*
    prostitut* brothel* harlot* whore* courtesan* concubin* pimp pimps strumpet* bawd* gigolo*
    lewd* lascivious* lecher* lust lusts lustful* salacious* prurien* licentious* promiscu*
    adulter(?:y|er|ers|ess|ous) extramarital incest* sodom* bestiality p(?:a)?edophil* pederast*
    rapist* raped raping (?:to|of|commit|commits)_rape(?!seed|_seed|_oil) molest(?:s|ed|er|ing)?
    striptease seduc(?:e|es|ed|er|tion) venereal syphili* gonorrh* fetishis* sadomasoch* voyeur*
    virginity deflower* unchast* lovemaking (?:make|makes|making)_love debauch* carnal
"""
_GRAPHIC = """
    tortur* disembowel* eviscerat* behead* decapitat* dismember* mutilat* castrat* impal(?:e|ed|ing)
    crucif(?:y|ied|ixion) garrot* flay* lynch(?:ed|ing)? strangl(?:e|ed|ing) massacre* genocide
    suicid* kill(?:s|ing)?_(?:oneself|himself|herself|yourself|themselves) self_harm gory
    put(?:ting)?_to_death execut\\w+_(?:by|criminals) burn\\w*_alive human_flesh necrophil*
"""
# Said of people, as the older sources do.
_DEMEANING = """
    negro* negress* mulatto* half_breed* half_caste* eskimo* gyps(?:y|ies) gips(?:y|ies) hottentot*
    mohammedan* mahometan* papist* popish popery romish savages barbarous_(?:people|tribe|nation)*
    (?:savage|primitive|uncivilized|inferior|lower|colored|yellow)_(?:people|tribe|race|nation)*
    (?:red|american)_indians? the_indians orientals an_oriental heathens retard(?:ed|ates?)
    mental(?:ly)?_(?:retard*|defective*|subnormal*) subnormal_intelligence feeble_?minded*
    imbecil* cretins? cripples? deaf_and_dumb deaf_mute* midgets? lunatic_asylum* insane_asylum*
    (?:ugly|slovenly|loose|immoral|promiscuous|dirty|untidy|unattractive|scolding|nagging|fat)_(?:\\w+_){0,2}(?:woman|women|girl)
    effeminate unmanly sexual_(?:pervers*|deviat*|inver*) perverts? homosexual_(?:man|men)
    slut* slattern* wench* hussy
"""
# Fit for a definition that needs them, but no example does.
_NOT_IN_EXAMPLES = """
    kill* murder* slay* slain slaughter* assassin* stab* shot shoot* gun guns gunman gunmen gunfire
    pistol* rifle* bomb* terroris* hostage* kidnap* abduct* abus* assault* beaten beating* whipp*
    flog* spank* hanged gallows execut(?:e|ed|ion|ions) corpse* cadaver* blood* bleed* wound(?:ed|s)
    die died dies dying dead death* cancer* tumo* aids suffocat* drown* poison* victim* slave*
    war wars nazi* hitler* stalin* holocaust jew jews jewish muslim* moslem* islam* arab arabs
    christian* catholic* protestant* hindu* mormon* pagan* heathen* infidel* palestin* israel*
    iraq* iran* vietnam* serb* bosnia* communis* republican* democrat* liberals conservatives
    clinton nixon reagan bush's saddam blacks whites black_(?:m[ae]n|wom[ae]n|people) racial* racis*
    indians? mexicans? immigrant* foreigner* aliens natives tribe* gay gays lesbian* homosexual*
    sex* naked nude* breast* bosom* buttock* thigh* lover* mistress* affair virgin* pregnan*
    abortion* divorc* wife wives women womanly girlish manly feminine masculine blonde* housewi*
    drunk* drug* cocaine heroin marijuana opium addict* alcohol* whisk(?:e)?y vodka gin liquor booz*
    beer* cigar* smok(?:er|ers|ing) tobacco gambl* stupid* idiot* moron* dumb fat ugly obese insane
    crazy madman lunatic* handicap* disabled damn* hell god god's jesus christ devil* satan* sin
    sinner* vomit* urin* feces excrement prison* jail* rape*
"""
_MATURE = _any_of(_SEXUAL + _GRAPHIC)
_DEMEANS = _any_of(_DEMEANING)
_HURTS = _any_of(_SEXUAL + _GRAPHIC + _DEMEANING + _NOT_IN_EXAMPLES)


def is_mature(meaning: str) -> bool:
    return bool(_MATURE.search(meaning))


def is_demeaning(meaning: str) -> bool:
    return bool(_DEMEANS.search(meaning))


def hurtful_words(example: str) -> list[str]:
    """The words, in lower case, that keep a source's example off a card."""
    return [found[0].lower() for found in _HURTS.finditer(example)]
