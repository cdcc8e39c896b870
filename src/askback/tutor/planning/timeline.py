"""An interview date and a daily allowance, as people say them."""

import re
from contextlib import suppress
from datetime import date, timedelta

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")
_SPELT = ("a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {word: n for n, word in enumerate(_SPELT, 1)} | {"an": 1, "one": 1}
_COUNT = rf"\b(\d{{1,3}}(?:\.\d)?|{'|'.join(_COUNTS)})"
_DAYS = {"day": 1, "week": 7, "month": 30}
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_AN_INTERVIEW = (
    r"(?<!mock )(?<!practice )\binterview(?:s|ing)?\b(?! me)|\bon-?sites?\b|\bphone screen"
    r"|\bfinal round|\bi(?: have|'ve got| got) \w+ (?:weeks?|days?|months?)\b"
)
_DAILY = r"\b(?:a|per|each|every) (?:day|night|evening)\b|\bdaily\b|/ ?day\b"


def settings_in(words: str, today: date) -> dict[str, str]:
    """The settings that a sentence gives, as they would be typed."""
    plain, found = words.lower().replace("’", "'"), {}
    if re.search(_DAILY, plain) and (minutes := minutes_in(plain)):
        found["minutes"] = str(minutes)
    if re.search(_AN_INTERVIEW, plain):
        if re.search(r"\bcancel+ed\b|\bcalled off\b|\b(?:clear|remove|forget)\b", plain):
            found["interview"] = "none"
        elif day := date_in(re.sub(_DAILY, "", plain) if found else plain, today):
            found["interview"] = str(day)
    return found


def other_clauses(words: str) -> str:
    """“Teach me two sum” from “my interview is tomorrow, so teach me two sum”."""
    clauses = re.split(r"[,.;!] +| so | - ", words)
    timely = rf"{_AN_INTERVIEW}|{_DAILY}|^\d{{4}}$"
    return next((each for each in clauses if not re.search(timely, each.lower())), "")


def as_typed(name: str, words: str, today: date) -> str:
    """One setting's value. Words that mean nothing here are left for the settings to refuse."""
    if name == "interview":
        return str(date_in(words.lower(), today) or words)
    return str(minutes_in(words.lower()) or words) if name == "minutes" else words


def minutes_in(plain: str) -> int | None:
    plain = plain.replace("half an hour", "30 min").replace("an hour and a half", "90 min")
    spans = re.findall(rf"{_COUNT}[ -]?(h(?:ours?|rs?)?|m(?:inutes?|ins?)?)\b", plain)
    whole = [(count, unit) for count, unit in spans if count + unit not in ("am", "ah")]
    return round(sum(_number(n) * (60 if unit[0] == "h" else 1) for n, unit in whole)) or None


def date_in(plain: str, today: date) -> date | None:
    """A date with no year is the next such day. 01/02 is ambiguous, and is not read."""
    with suppress(ValueError):  # as for 30 February
        if iso := re.search(r"\b(\d{4})-(\d\d?)-(\d\d?)\b", plain):
            return date(*map(int, iso.groups()))
        orders = (rf"\b{_DAY}(?: of)? {_MONTH}{_YEAR}", rf"\b{_MONTH}(?: the)? {_DAY}{_YEAR}")
        if named := next(filter(None, (re.search(each, plain) for each in orders)), None):
            month, day = _MONTHS.index(named["month"][:3]) + 1, int(named["day"])
            year = named["year"] or today.year + ((month, day) < (today.month, today.day))
            return date(int(year), month, day)
        if nth := re.search(r"\bthe (\d\d?)(?:st|nd|rd|th)\b(?! (?:round|of|inter|on))", plain):
            month = today.month - (int(nth[1]) >= today.day)  # counted from 0
            return date(today.year + month // 12, month % 12 + 1, int(nth[1]))
    if spans := re.findall(rf"{_COUNT} ?(day|week|month)s?\b", plain):
        return today + timedelta(round(sum(_number(n) * _DAYS[unit] for n, unit in spans)))
    if weekday := re.search(rf"\b({'|'.join(_WEEKDAYS)})day\b", plain):
        ahead = (_WEEKDAYS.index(weekday[1]) - today.weekday() - 1) % 7 + 1
        this_week = today.weekday() + ahead < 7
        return today + timedelta(ahead + 7 * (this_week and "next" in plain))
    near = {"day after tomorrow": 2, "tomorrow": 1, "next week": 7, "next month": 30}
    return next((today + timedelta(days) for said, days in near.items() if said in plain), None)


def _number(word: str) -> float:
    return _COUNTS.get(word) or float(word)
