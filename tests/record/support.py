"""What the record's tests share."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from askback.record.markup import stamp
from askback.record.settings import Settings
from askback.record.store import Record, Result, WeaknessUpdate

SAMPLES = Path(__file__).with_name("samples")
LEDGER = "leetcode-teacher-ledger.md"
PROFILE = "leetcode-teacher-profile.md"
ARCHIVE = "leetcode-teacher-archive.md"
START = datetime(2026, 3, 2, 9, 0)


def on(day, minute=0):
    return START + timedelta(days=day, minutes=minute)


def result(when=START, failed=(), clean=(), **fields):
    updates = [WeaknessUpdate(name=name, outcome="failed") for name in failed]
    updates += [WeaknessUpdate(name=name, outcome="clean") for name in clean]
    usual = {
        "session_id": "manual",
        "timestamp": stamp(when),
        "problem": "two-sum",
        "pattern": "hash_map",
        "mode": "recall",
        "verdict": "pass",
        "gaps": tuple(failed),
        "weakness_updates": tuple(updates),
    }
    return Result(**usual | fields)


def as_json(lesson):
    return msgspec.json.encode(lesson).decode()


def send(home, when=START, **fields):
    return Record(home).write_back(result(when, **fields), when)


def load(home, when=START, **settings):
    loaded = Record(home).load(when)
    return msgspec.structs.replace(loaded, settings=Settings(**settings)) if settings else loaded


def sample(name, home):
    shutil.copytree(SAMPLES / name, home, dirs_exist_ok=True)
    return home


def edit(path, old, new):
    data = path.read_bytes()
    assert old.encode() in data
    path.write_bytes(data.replace(old.encode(), new.encode()))


def texts(home):
    return {path.name: path.read_bytes() for path in home.glob("*.md")}
