"""Say what a mark means. The tutor speaks the learner's language, whatever the exercise's is."""

from tutor.exercise.definition import Exercise, without_numbers
from tutor.exercise.graph import Mistake
from tutor.exercise.outcomes import Mark
from tutor.exercise.quantities.catalogue import mistake_names, skill_names
from tutor.exercise.variant import Variant
from tutor.exercise.voice import Voice
from tutor.i18n import Locale, Message, msg

_VERDICTS = {
    "blank": ("·", msg("No answer")),
    "unreadable": ("?", msg("Not read")),
    "ambiguous": ("?", msg("Ambiguous")),
    "correct": ("✓", msg("Correct")),
    "follow_through": ("✓", msg("Right method")),
    "imprecise": ("≈", msg("Imprecise")),
    "mistake": ("✗", msg("Not right")),
    "wrong": ("✗", msg("Not right")),
}
_DETAILS = {
    "short": msg("That is right as far as it goes. Give {decimals} {decimals|decimal|decimals}."),
    "undecided": msg(
        "With so few digits the right answer and a common mistake look the same. "
        "Give {decimals} {decimals|decimal|decimals}."
    ),
    "cancelled": msg("Rounding on the way has moved the result too far. Keep more digits."),
    "rough": msg("That is too rough to mark. Give {decimals} {decimals|decimal|decimals}."),
    "one_limit": msg("One limit is right. Check the other."),
    "partly": msg("What you chose is right, but it is not all."),
}


def verdict(mark: Mark, locale: Locale) -> tuple[str, str]:
    """A sign and a word, so that no verdict rests on colour."""
    sign, word = _VERDICTS[mark.outcome]
    return sign, locale.say(word)


def say_mistake(variant: Variant, mistake: Mistake, locale: Locale) -> str:
    voice = Voice(variant, locale)
    if isinstance(mistake.say, Message):
        say = mistake.say
        return voice.kept((mistake, locale), lambda: voice.say(say, locale=locale))
    return voice.text(*mistake.say)


def option_feedback(variant: Variant, part_id: str, option: str, locale: Locale) -> str:
    return Voice(variant, locale).text("parts", part_id, "options", option, "say")


def feedback(variant: Variant, part_id: str, mark: Mark, locale: Locale) -> str:
    key = variant.keys[part_id]
    if mark.reading.problem:
        return locale.say(mark.reading.problem)
    if mark.outcome == "follow_through":
        return locale.t("That follows from your earlier answer, so it earns full credit.")
    if mark.mistake:
        suspects = variant.exercise.plans[part_id].suspects
        found = next(one.mistake for one in suspects if one.mistake.id == mark.mistake)
        return say_mistake(variant, found, locale)
    if mark.detail:
        return locale.say(_DETAILS[mark.detail].given(decimals=key.decimals))
    explained = [one for one in mark.reading.options if (one in key.right) == mark.accepted]
    said = (option_feedback(variant, part_id, option, locale) for option in explained)
    if joined := " ".join(filter(None, said)):
        return joined
    if mark.accepted:
        return locale.t("Well done.")
    if mark.reading.options:
        return locale.t("That does not fit these data. Look at them again.")
    return locale.t("That is not the result. Check the formula and the numbers that you put in.")


def mistake_name(exercise: Exercise | None, mistake_id: str, locale: Locale) -> str:
    """A few words for a built-in mistake; for an author's, what it says."""
    if exercise:
        own = exercise.wording_locale(locale)
        for place, template in exercise.wording[own.language].items():
            if place[-3:] == ("mistakes", mistake_id, "say"):
                return without_numbers(template, own)
    name = mistake_names().get(mistake_id)
    return locale.say(name) if name else mistake_id.replace("_", " ")


def skill_name(skill: str, locale: Locale) -> str | None:
    name = skill_names().get(skill)
    return locale.say(name) if name else None
