"""Measures speed within one run:  .venv/bin/python tests/tools/benchmark.py [PART]

PART is solver, advanced, export, pack, day, window, lists, reading or classes. No part fails.
docs/building.md has the figures and the method.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from statistics import median

from children import MONDAY, Child, result_of

from cal24_gui import Rules, first_solution, read_hands, solve
from cal24_gui.core.expression import leaf
from cal24_gui.core.library import Kind, Library
from cal24_gui.core.presets import PRESETS, Variant
from cal24_gui.core.solver.search_tree import answers
from cal24_gui.core.tasks import never_cancelled
from cal24_gui.core.typed_json import to_json
from cal24_gui.files.reading.any_file import read_class_grids
from cal24_gui.play.day import deal_for_player
from cal24_gui.play.dealer import Stock, stock_of
from cal24_gui.play.progress import overview_of
from cal24_gui.play.results import Outcome
from cal24_gui.store.database import opened
from cal24_gui.store.history import History
from cal24_gui.store.library_file import LibraryFile
from cal24_gui.store.rows import INSERT, SCHEMA, VERSION, Entry, to_row
from cal24_gui.teach.classes.answers import Sitting, entered, paper_record
from cal24_gui.teach.classes.list_draft import ListDraft
from cal24_gui.teach.classes.marks import Pupil, PupilAnswers, mark_class
from cal24_gui.teach.classes.report import class_report
from cal24_gui.teach.classes.roster import Member
from cal24_gui.teach.papers.generator import dealt
from cal24_gui.teach.papers.sheet import Section, Sheet
from cal24_gui.ui.services.settings import Settings

SIX = (2, 3, 5, 7, 11, 13)
SEVEN = (2, 3, 5, 7, 9, 11, 13)
EIGHT = (2, 3, 4, 5, 7, 9, 11, 13)
DECK = list(combinations_with_replacement(range(1, 14), 4))


def recursion(hand):
    return sum(1 for _ in answers([leaf((card, 1)) for card in hand], Rules()))


def count_first(hands, **rules):
    return sum(first_solution(hand, Rules(**rules)) is not None for hand in hands)


JOBS = {
    "recursion, 5 cards": lambda: recursion(SIX[:5]),
    "all solutions, 5 cards": lambda: len(solve(SIX[:5])),
    "all solutions, 6 cards": lambda: len(solve(SIX)),
    "all solutions, 7 cards": lambda: len(solve(SEVEN)),
    "all solutions, 8 cards": lambda: len(solve(EIGHT)),
    "all solutions, 1,820 hands": lambda: sum(len(solve(hand)) for hand in DECK),
    "first solution, 8 cards": lambda: count_first([EIGHT]),
    "first solution of 9,871, 8 cards": lambda: count_first([EIGHT], target=9871),
    "no solution for 99,991, 7 cards": lambda: count_first([SEVEN], target=99_991),
    "first solution with ^ √ !, 1,820 hands": lambda: count_first(DECK, extra_operators="^√!"),
}


def time_one(name):
    start = time.process_time()
    count = JOBS[name]()
    print(json.dumps([time.process_time() - start, count]))


def solver():
    """Each job runs in a process of its own, so nothing is cached. The best of three counts."""
    unit = None
    for name in JOBS:
        command = [sys.executable, __file__, "time_one", name]
        seconds, count = min(json.loads(subprocess.check_output(command)) for _ in range(3))
        unit = unit or seconds
        print(f"{name:42}{count:8,} found{seconds:9.3f} s{seconds / unit:9.3f} × the recursion")
    tracemalloc.start()
    solve(SEVEN)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"memory, 7 cards: {peak / 1e6:.1f} MB at the peak, {kept / 1e6:.1f} MB afterwards")


def advanced():
    """Whole commands, in the time on the clock. The unit is the recursion again."""
    unit = min(timeit.repeat(JOBS["recursion, 5 cards"], number=1, repeat=3))
    with tempfile.TemporaryDirectory() as folder:
        deck = Path(folder, "deck.txt")
        deck.write_text("\n".join(" ".join(map(str, hand)) for hand in DECK))
        hands = "4 9 16 25 36 --target 2", "11 8 3 6 9 --target 2684", "13 5 3 6 1 --target 8174"
        for words in (["--file", str(deck)], *map(str.split, hands)):
            command = [sys.executable, "-m", "cal24_gui", "solve", "--rules=advanced", "--easiest"]
            run = partial(subprocess.run, command + words, check=True, capture_output=True)
            seconds = min(timeit.repeat(run, number=1, repeat=3))
            print(
                f"{' '.join(words)[-30:]:32}{seconds:7.2f} s{seconds / unit:7.2f} × the recursion"
            )


def seconds_of(*arguments):
    """Gives the processor time of a whole Python process."""
    before = os.times()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def export(*suffixes):
    """Each export of eight cards is paired with a search, and the median of five ratios counts."""
    search = "-c", f"from cal24_gui import solve; solve({EIGHT})"
    with tempfile.TemporaryDirectory() as folder:
        for suffix in suffixes or ("csv", "txt", "json", "xlsx"):
            command = "-m", "cal24_gui", "solve", *map(str, EIGHT), "--steps", "--output"
            path = Path(folder, f"solutions.{suffix}")
            ratios = sorted(seconds_of(*command, path) / seconds_of(*search) for _ in range(5))
            print(f"{suffix:5} × the search:", *(f"{ratio:.2f}" for ratio in ratios))


def pack():
    """The largest Krypto pack that is allowed, as a PDF with its key. The unit is the recursion."""
    unit = min(timeit.repeat(JOBS["recursion, 5 cards"], number=1, repeat=3))
    with tempfile.TemporaryDirectory() as folder:
        for shape in ("--count 1000", "--count 33 --versions 6 --sheets 5"):
            words = f"-m cal24_gui worksheet --rules krypto --code A {shape} --output".split()
            seconds = seconds_of(*words, Path(folder, "pack.pdf"))
            print(f"{shape:36}{seconds:6.1f} s{seconds / unit:7.1f} × the recursion")


def window():
    """The window starts as a new user's, with a teacher's year, and with a whole school's."""
    stalls = Path(__file__).with_name("window_speed.py")
    for parts in (["clicks", "pages", "modes", "solve", "long_list"], ["year"], ["school"]):
        with tempfile.TemporaryDirectory() as folder:
            Settings(Path(folder)).variant = Variant()
            if "year" in parts:
                write_year(Path(folder))
            elif "school" in parts:
                write_year(Path(folder), "a", pupils=450, papers=200)
            else:
                write_list(Path(folder, "hands.txt"), 100_000)
            subprocess.run([sys.executable, stalls, folder, *parts], check=True)


def lists():
    """`cal24 solve --file` on random hands, to CSV. It needs a Unix, to read the memory used."""
    import resource

    with tempfile.TemporaryDirectory() as folder:
        path, random, times = Path(folder, "hands.txt"), Random(1), []
        for count in (10_000, 100_000):
            hands = (random.choices(range(1, 14), k=4) for _ in range(count))
            path.write_text("\n".join(" ".join(map(str, hand)) for hand in hands))
            options = ["--file", path, "--output", path.with_suffix(".csv")]
            start = time.perf_counter()
            subprocess.run([sys.executable, "-m", "cal24_gui", "solve", *options], check=True)
            times.append(time.perf_counter() - start)
            memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
            print(f"{count:7,} hands{times[-1]:7.1f} s{times[-1] / times[0]:6.1f} ×{memory:6} MB")


def write_list(path, count):
    import docx
    from openpyxl import Workbook

    random = Random(1)
    hands = [random.choices(range(1, 14), k=4) for _ in range(count)]
    lines = [f"{number}. " + " ".join(map(str, hand)) for number, hand in enumerate(hands, 1)]
    if path.suffix == ".xlsx":
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for hand in hands:
            sheet.append(hand)
        book.save(path)
    elif path.suffix == ".docx":
        document = docx.Document()
        end = document.add_paragraph()
        for line in lines:
            end.insert_paragraph_before(line)
        document.save(path)
    else:
        path.write_text(json.dumps(hands) if path.suffix == ".json" else "\n".join(lines))


def read_one(path):
    """A short list is read first, so that no import is timed. Linux only, for the memory."""
    read_hands(Path(path).with_stem("1"))
    start = time.process_time()
    read_hands(path)
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(json.dumps([time.process_time() - start, int(peak) // 1024]))


def reading():
    with tempfile.TemporaryDirectory() as folder:
        for suffix in (".txt", ".json", ".xlsx", ".docx"):
            write_list(Path(folder, f"1{suffix}"), 1)
            for count in (200, 2000, 100_000):
                write_list(path := Path(folder, f"{count}{suffix}"), count)
                command = [sys.executable, __file__, "read_one", path]
                seconds, memory = json.loads(subprocess.check_output(command))
                print(f"{suffix:6}{count:8,} hands{seconds:8.3f} s{memory:6} MB")


def write_year(folder, classes="abcde", pupils=50, papers=40):
    """Each class sits papers of 20 questions, which are marked from paper."""
    random, records = Random(1), []
    library = Library(lambda: None, lambda _: None, datetime.now, random)
    sheets = [Sheet((Section(Variant(), 20),), str(week), f"Week {week}") for week in range(papers)]
    sheets = [dealt(sheet, never_cancelled) for sheet in sheets]
    for class_key in classes:
        roster = [Member(library.new_key(), Pupil(f"Pupil {n}", str(n)), n) for n in range(pupils)]
        records.append(library.record(class_key, Kind.CLASS, class_key, to_json(roster)))
        for sheet in sheets:
            records.append(paper_record(library, library.new_key(), sheet))
            sitting = Sitting(class_key, records[-1].key)
            for member in roster:
                wrong = " ".join(map(str, random.sample(range(1, 21), 4)))
                body = to_json(entered(wrong, PupilAnswers(), 1, 20))
                records.append(library.record(sitting.key_of(member.key), Kind.ANSWERS, "", body))
    LibraryFile(folder).write({record.key: record for record in records})


def made_up_answer(hand, share_wrong, random):
    if random.random() >= share_wrong:
        return str(random.choice(solve(hand.ranks)))
    first, second, third, fourth = random.sample(hand.ranks, 4)
    return f"({first}+{second})×{third}{random.choice('+-×÷')}{fourth}"


def classes():
    """Each job runs once, as it would for a teacher. The unit is the recursion again."""
    unit = min(timeit.repeat(JOBS["recursion, 5 cards"], number=1, repeat=3))
    random = Random(1)

    def measure(name, job):
        seconds = timeit.timeit(job, number=1)
        print(f"{name:42}{seconds:7.2f} s{seconds / unit:7.2f} × the recursion")

    for code, share_wrong in (("A", 0.3), ("B", 1)):
        questions = dealt(Sheet((Section(Variant(), 40),), code), never_cancelled).questions(0)
        scripts = []
        for at in range(50):
            answers = [made_up_answer(each.challenge, share_wrong, random) for each in questions]
            scripts.append((Pupil(f"Pupil {at}", str(at)), PupilAnswers(answers=tuple(answers))))
        mark = partial(mark_class, [questions], scripts, never_cancelled)
        measure(f"mark 50 × 40 answers, {share_wrong:.0%} at random", mark)
    with tempfile.TemporaryDirectory() as folder:
        write_year(Path(folder))
        library = Library(lambda: None, lambda changes: None, datetime.now, random)
        measure("read a year", lambda: library.refresh(LibraryFile(Path(folder)).read(list(Kind))))
        measure("one class's year", lambda: class_report(library.records, "a", never_cancelled))
    old = tuple(Member(str(at), Pupil(f"Pupil {at}", str(at)), at) for at in range(5000))
    draft, text = ListDraft("", "", old, {}), "\n".join(f"{at}\tChild {at}" for at in range(5000))
    draft.read(partial(read_class_grids, text))
    [request] = draft.requests()
    measure("replace 5,000 names", lambda: request.done(request.job(never_cancelled)))


def write_history(folder, count):
    """A fifth of the rounds are of Sprints, which are all read, however old."""
    history, played = History(folder, print), Child(1300, 20, "never").play(Variant(), 10, 1)
    now, rows = datetime.now().astimezone(), []
    for at in range(count):
        result = played[at % len(played)]
        if at % 5 == 0:
            result = replace(result, mode="sprint", occasion=f"two-minutes {at // 50}")
        rows.append(to_row(Entry("", now - timedelta(1 + (count - at) // 40), result)))
    with opened(history.path, SCHEMA, VERSION, 1) as db:
        db.executemany(INSERT, rows)
    return history


def day():
    """The deals of a simulated child's week in each game, and then of a very long history."""

    def timed(job, *arguments):
        start = time.perf_counter()
        return job(*arguments, never_cancelled), 1000 * (time.perf_counter() - start)

    for name, variant in PRESETS.items():
        random, history, times, stock = Random(1), [], [], Stock(variant)
        for at in range(56):
            today = MONDAY + timedelta(at // 8)
            dealt_hand, taken = timed(deal_for_player, history, stock, today, random)
            outcome = Outcome.WON if random.random() < 0.78 else Outcome.MISSED
            history.append(result_of(dealt_hand.puzzle, outcome, today, purpose=dealt_hand.purpose))
            times.append(taken)
            if at == 0:
                stock, stocking = timed(stock_of, variant)
        print(
            f"{name:12} median{median(times):5.0f} ms, most{max(times):5.0f}, stock{stocking:6.0f}"
        )
    with tempfile.TemporaryDirectory() as folder:
        history, today = write_history(Path(folder), 50_000), datetime.now().date()
        past, reading = timed(lambda _: history.past(""))
        _, dealing = timed(deal_for_player, past.results, Stock(Variant()), today, Random(1))
        _, progress = timed(overview_of, past.results, Variant(), today)
        print(f"50,000 rounds: read {reading:.0f} ms, deal {dealing:.0f}, Progress {progress:.0f}")


if __name__ == "__main__":
    parts = {"solver": solver, "window": window, "lists": lists, "reading": reading}
    parts |= {"export": export, "day": day, "pack": pack}
    parts |= {"advanced": advanced, "classes": classes, "time_one": time_one, "read_one": read_one}
    if sys.argv[1:]:
        parts[sys.argv[1]](*sys.argv[2:])
    else:
        lists()
        reading()
        solver()
        advanced()
        export()
        pack()
        classes()
        day()
        window()
