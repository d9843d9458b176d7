import json
from pathlib import Path

import pytest

from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.teach.classes.marks import Pupil
from cal24_gui.teach.classes.matching import match_rows
from cal24_gui.teach.classes.reading.class_list import MAX_PUPILS, class_list
from cal24_gui.words.marks import how_list_was_read

CASES = Path(__file__).parents[1] / "cases" / "class-lists"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def read(source):
    return class_list(read_class_grids(source, never_cancelled))


def pupils(text):
    """Reads "1=Ann/Bo" as number 1, Ann, and Bo, who has no number."""
    return [Pupil(*reversed(each.split("="))) for each in text.split("/")]


@pytest.mark.parametrize("name", sorted(EXPECTED))
def test_lists_as_schools_keep_them(name):
    assert [[each.number, each.name] for each in read(CASES / name).pupils] == EXPECTED[name]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Mara Quill\n2) Theo Brandt\nPavel Lind", "1=Mara Quill/2=Theo Brandt/Pavel Lind"),
        ("三（2）班名单\n\n1、张三\n2、李 四\n共2人", "1=张三/2=李四"),
        ("张三 李四 欧阳星野", "张三/李四/欧阳星野"),
        ("张三、李四、王五\n赵六、孙七", "张三/李四/王五/赵六/孙七"),
        ("Mara Quill, Theo Brandt", "Mara Quill/Theo Brandt"),
        ("Ann Bo Cy", "Ann/Bo/Cy"),
        ("Quill, Mara\nBrandt, Theo", "Quill, Mara/Brandt, Theo"),
        ("Name\nQuill, Mara\nBrandt, Theo", "Quill, Mara/Brandt, Theo"),
        ("1\tQuill, Mara\n2\tBrandt, Theo", "1=Quill, Mara/2=Brandt, Theo"),
        ("序号 学号 姓名 性别\n1 07 张三 男\n2 09 李四 女", "07=张三/09=李四"),
        ("序號;學號;姓 名\n1;07;張三\n2;09;李四\n合計;;2\n班主任签名：;;王", "07=張三/09=李四"),
        ("姓,名\n张,三\n欧阳,星野", "张三/欧阳星野"),
        ("No.,Surname,First name,ID\n1,Quill,Mara,77\nTotal,1", "77=Mara Quill"),
        ("Class 3B\nPupil A\nPupil B", "Pupil A/Pupil B"),
        ("1\t0307\t张三\t男\n2\t0309\t李四\t女", "0307=张三/0309=李四"),
        ("A1\tMara Quill\nA2\tTheo Brandt", "A1=Mara Quill/A2=Theo Brandt"),
        ("No. Name\n1 Ann\n2 Bo", "1=Ann/2=Bo"),
    ],
)
def test_lists_as_people_type_them(text, expected):
    assert read(text).pupils == pupils(expected)


def test_what_was_passed_over_is_said():
    assert how_list_was_read(read(CASES / "school-register.xlsx")) == [
        "Numbers are from “学号”, and names from “姓名”.",
        "Passed over: a title, “序号” and “性别”.",
    ]


@pytest.mark.parametrize("count", [0, MAX_PUPILS + 1])
def test_a_list_of_nobody_or_of_too_many_is_refused(count):
    with pytest.raises(Refusal) as refusal:
        read("No.,Name\n" + "".join(f"{number},Ann\n" for number in range(count)))
    assert refusal.value.cause is Cause.CLASS_SIZE


@pytest.mark.parametrize(
    ("rows", "by_name", "places"),
    [
        ("17=Li/005=ＬＩ", True, [None, 0]),
        ("Wu/7=Wu", True, [None, 2]),
        ("Li/5=Li", True, [None, None]),
        ("6=Li/40=Mara Quill", True, [None, 3]),
        ("6=6/8=8/1", False, [1, None, None]),
    ],
)
def test_a_row_is_matched_only_where_there_is_no_doubt(rows, by_name, places):
    assert match_rows(pupils(rows), pupils("5=Li/6=Wu/7=Wu/Quill, Mara"), by_name) == places
