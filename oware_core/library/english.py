"""The reader's remarks in English. `make lint` writes `english.json` from the catalogue, which only Babel can read."""

import json
from functools import cache
from pathlib import Path

from oware_core.records.remarks import Remark

FILE = Path(__file__).with_suffix(".json")


@cache
def _messages() -> dict[str, list[str]]:
    return json.loads(FILE.read_text("utf-8"))


def in_english(remark: Remark, advice: dict[str, str]) -> str:
    """Return it as a Python error is worded, in lower case. `advice` has more to say, by the messages' ids."""
    texts = _messages()[remark.message]
    text = texts[min(int(remark.values.get("count", 0)), len(texts) - 1)].removesuffix(".")
    return (text[0].lower() + text[1:] + advice.get(remark.message, "")).format(**remark.values)
