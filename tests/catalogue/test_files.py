"""Plan files as people save them, under each of PyYAML's parsers."""

from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.plans import EXAM, LESSON, RULES, read_any
from trainer.base.errors import TrainerError
from trainer.catalogue import yaml_tree


@pytest.fixture(autouse=True, params=["BaseLoader", "CBaseLoader"])
def parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("this PyYAML was built without its C parser")
    monkeypatch.setattr(yaml_tree, "LOADER", getattr(yaml, request.param))


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "trailing spaces and tabs": lambda text: text.replace("\n", " \t\u00a0\n"),
    "a tab after the colon": lambda text: text.replace(": ", ":\t"),
    "a non-breaking space after the colon": lambda text: text.replace(": ", ":\u00a0"),
    "keys in another case": lambda text: (
        text.replace("title", "Title").replace("banker-", "BANKER_").replace("pass", "PASS")
    ),
    "other spellings": lambda text: text.replace("9:1", "10 for 1").replace("%", " %").replace("2-7", "2–7"),
    "a decimal comma": lambda text: text.replace("to: 0.25", "to: 0,25").replace("2.5", "2,5"),
    "document marks": lambda text: f"---\n{text}...\n",
    "decomposed accents": lambda text: text.replace("é", "e\u0301"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(write, saved):
    for text in (RULES, LESSON, EXAM):
        assert read_any(write("b.YML", SAVED[saved](text))) == read_any(write("a.yaml", text))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("decks: 6\nDecks: 8", "2: Decks: This key is repeated. It is also on line 1."),
        ("commission:\n\trate: 5%", "2: The indent holds a tab"),
        ("commission:\n\u00a0\u00a0rate: 5%", "2: The indent holds a non-breaking"),
        ("stakes: {min: 1,000, max: 5000}", '1: stakes.min: The comma in "1,000" splits it'),
        ("chips: {1,000: orange}", 'The comma in "1,000"'),
        ("bets: {tie: [{when: {winner: tie}, pays: 1,5:1}]}", 'The comma in "1,5:1"'),
        ("steps: [{ask: payout, stakes: [1,000, 2,500]}]", 'The comma in "2,500"'),
        ("steps: [{ask: total, pass: 0.95}]", 'steps[1].pass: "0.95" could mean 0.95% or 95%'),
        ("title: Table #3", '1: title: "#3" would be read as a comment'),
        ('title: "\\e[2J"', "1: title: The text holds a control character"),
        ("title: Rules: new", '1: A ":" is out of place'),
        ("title: x\nstakes: {min: 5\ndecks: 6", "2: A bracket or brace is not closed"),
        ("title: x\ndecks:6\ncurrency: $", '2: Expected "key: value"'),
        ("title: one\n---\ntitle: two", "3: A file holds one plan"),
        ("```yaml\ntitle: x\n```", "1: The ``` lines belong to the page"),
        ("# nothing", "The file is empty"),
        ("- a\n- b", "Expected keys with values"),
        ("format: 4\nnew-key: x", "1: format: This file is in format 4"),
        ("title: é\n".encode("utf-16") + b"a", "2: This text is in an unknown or mixed"),
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "1: Aliases and tags"),
        ("title: !!python/object/apply:os.system [true]", "1: Aliases and tags"),
        pytest.param("title: " + "[" * 50_000, "nested more than 20 levels", id="deep"),
        pytest.param("offer: [" + "a, " * 11_000 + "]", "more than 10,000 keys and values", id="many"),
        pytest.param("title: " + "a" * 300_000, "larger than 256 KB", id="large"),
        ("steps: [{ask: total, hands: 999999999999}]", "Expected a whole number from 1 to 20,000"),
    ],
)
def test_what_cannot_be_read_safely_is_refused_by_its_cause(write, text, fault):
    with pytest.raises(TrainerError) as refusal:
        read_any(write("house.yaml", text))
    assert fault in str(refusal.value)
    assert "house.yaml" in str(refusal.value)


def test_windows_1252_that_is_partly_valid_as_utf_8(write):
    text = "title: “Groß” payé\u00a0»"
    assert read_any(write("a.yaml", text.encode("cp1252"))) == read_any(write("b.yaml", text))


def test_a_question_mark_in_a_list_is_text():
    ((_, items),) = yaml_tree.parse_tree(b"wrong: [Who?, Is it ? or not]", Path("x")).pairs
    assert [item.text for item in items.items] == ["Who?", "Is it ? or not"]


def test_small_numbers_in_a_condition_need_no_spaces(write):
    tight, loose = (f"steps: [{{ask: total, only: {{banker-start: {each}}}}}]\ntitle: T" for each in ("[4,5,6]", "4-6"))
    assert read_any(write("a.yaml", tight)) == read_any(write("b.yaml", loose))


BITS = st.sampled_from(
    [*"\n\t :-[]{},#'\"0&*?|>\\", "none", "stood", "extends: x", "999999", "\n  - ", "\\U", "ask: table"]
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120)
@given(st.sampled_from([RULES, LESSON, EXAM]), st.integers(0, 700), st.integers(0, 12), st.lists(BITS, max_size=3))
@pytest.mark.slow
def test_any_edit_gives_a_plan_or_our_own_error(write, text, place, cut, bits):
    with suppress(TrainerError):
        assert len(read_any(write("x.yaml", text[:place] + "".join(bits) + text[place + cut :]))) == 64
