<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>Only %n hand(s) fit these rules and levels, and the sheet needs {needed:,}. Ask for fewer questions or versions, or more levels.</source>
        <translation>
            <numerusform>Only %n hand fits these rules and levels, and the sheet needs {needed:,}. Ask for fewer questions or versions, or more levels.</numerusform>
            <numerusform>Only %n hands fit these rules and levels, and the sheet needs {needed:,}. Ask for fewer questions or versions, or more levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n distinct solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n distinct solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play these %n</source>
        <translation>
            <numerusform>Play this hand</numerusform>
            <numerusform>Play these %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use these %n hands</source>
        <translation>
            <numerusform>Use this hand</numerusform>
            <numerusform>Use these %n hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{shown:,} of %n hand(s): {solvable:,} solvable, {none:,} not</source>
        <translation>
            <numerusform>{shown:,} of %n hand: {solvable:,} solvable, {none:,} not</numerusform>
            <numerusform>{shown:,} of %n hands: {solvable:,} solvable, {none:,} not</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hands}, %n solution(s) in all</source>
        <translation>
            <numerusform>{hands}, %n solution in all</numerusform>
            <numerusform>{hands}, %n solutions in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) found</source>
        <translation>
            <numerusform>%n hand found</numerusform>
            <numerusform>%n hands found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines need a look</source>
        <translation>
            <numerusform>%n line needs a look</numerusform>
            <numerusform>%n lines need a look</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <comment>a worksheet&apos;s time limit</comment>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>a worksheet&apos;s full marks</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <comment>a section&apos;s name</comment>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) each</source>
        <translation>
            <numerusform>%n point each</numerusform>
            <numerusform>%n points each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, with no solution under these rules (%n): {hands}</source>
        <translation>
            <numerusform>Left out, with no solution under these rules (%n): {hands}</numerusform>
            <numerusform>Left out, with no solution under these rules (%n): {hands}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out as repeats: %n</source>
        <translation>
            <numerusform>Left out as repeats: %n</numerusform>
            <numerusform>Left out as repeats: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A name has at most %n character(s).</source>
        <translation>
            <numerusform>A name has at most %n character.</numerusform>
            <numerusform>A name has at most %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{earned} of %n star(s)</source>
        <translation>
            <numerusform>{earned} of %n star</numerusform>
            <numerusform>{earned} of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n s</source>
        <translation>
            <numerusform>%n s</numerusform>
            <numerusform>%n s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved: %n</source>
        <translation>
            <numerusform>Solved: %n</numerusform>
            <numerusform>Solved: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hint (−%n s)</source>
        <translation>
            <numerusform>Hint (−%n s)</numerusform>
            <numerusform>Hint (−%n s)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have found all %n way(s)!</source>
        <translation>
            <numerusform>That is the only way.</numerusform>
            <numerusform>You have found all %n ways!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left to use</source>
        <translation>
            <numerusform>%n card left to use</numerusform>
            <numerusform>%n cards left to use</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try another way. Undo %n time(s).</source>
        <translation>
            <numerusform>Try another way. Undo once.</numerusform>
            <numerusform>Try another way. Undo %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That cannot make {target}. Undo %n time(s).</source>
        <translation>
            <numerusform>That cannot make {target}. Undo once.</numerusform>
            <numerusform>That cannot make {target}. Undo %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today: {played} of %n hand(s)</source>
        <translation>
            <numerusform>Today: {played} of %n hand</numerusform>
            <numerusform>Today: {played} of %n hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tomorrow, %n hand(s) come back.</source>
        <translation>
            <numerusform>Tomorrow, %n hand comes back.</numerusform>
            <numerusform>Tomorrow, %n hands come back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Please judge %n answer(s) that Cal24 cannot read.</source>
        <translation>
            <numerusform>Please judge %n answer that Cal24 cannot read.</numerusform>
            <numerusform>Please judge %n answers that Cal24 cannot read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n marked</source>
        <translation>
            <numerusform>{done} of %n marked</numerusform>
            <numerusform>{done} of %n marked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %n hand(s)</source>
        <translation>
            <numerusform>This hand</numerusform>
            <numerusform>These %n hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First to %n</source>
        <translation>
            <numerusform>First to %n</numerusform>
            <numerusform>First to %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n hand</numerusform>
            <numerusform>%n hands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The record to beat: %n point(s)</source>
        <translation>
            <numerusform>The record to beat: %n point</numerusform>
            <numerusform>The record to beat: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve as many as you can in two minutes. A hint costs %n second(s).</source>
        <translation>
            <numerusform>Solve as many as you can in two minutes. A hint costs %n second.</numerusform>
            <numerusform>Solve as many as you can in two minutes. A hint costs %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best is %n solved.</source>
        <translation>
            <numerusform>Your best is %n solved.</numerusform>
            <numerusform>Your best is %n solved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new best! Before, it was %n.</source>
        <translation>
            <numerusform>A new best! Before, it was %n.</numerusform>
            <numerusform>A new best! Before, it was %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {name}, with the marks of %n pupil&apos;s paper(s).</source>
        <translation>
            <numerusform>Deleted {name}, and %n score with it.</numerusform>
            <numerusform>Deleted {name}, and %n scores with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the points of {name}, so %n score(s) changed too.</source>
        <translation>
            <numerusform>Changed the points of {name}, so %n score changed too.</numerusform>
            <numerusform>Changed the points of {name}, so %n scores changed too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the marks of %n pupil(s) from {name}.</source>
        <translation>
            <numerusform>Took the marks of %n pupil from {name}.</numerusform>
            <numerusform>Took the marks of %n pupils from {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared the marks of %n pupil(s) on {name}.</source>
        <translation>
            <numerusform>Cleared the marks of %n pupil on {name}.</numerusform>
            <numerusform>Cleared the marks of %n pupils on {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n paper(s), list(s), class(es) or mark(s)</source>
        <translation>
            <numerusform>%n paper, list, class or score</numerusform>
            <numerusform>%n papers, lists, classes or scores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves. Marks on %n paper(s) are kept</source>
        <translation>
            <numerusform>Leaves. Marks on %n paper are kept</numerusform>
            <numerusform>Leaves. Marks on %n papers are kept</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stay(s)</source>
        <translation>
            <numerusform>%n stays</numerusform>
            <numerusform>%n stay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n join(s)</source>
        <translation>
            <numerusform>%n joins</numerusform>
            <numerusform>%n join</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leave(s)</source>
        <translation>
            <numerusform>%n leaves</numerusform>
            <numerusform>%n leave</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to choose</source>
        <translation>
            <numerusform>%n to choose</numerusform>
            <numerusform>%n to choose</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <translation>
            <numerusform>%n new</numerusform>
            <numerusform>%n new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n unchanged</numerusform>
            <numerusform>%n unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) nobody</source>
        <translation>
            <numerusform>%n matches nobody</numerusform>
            <numerusform>%n match nobody</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buzz with Z or M, and answer within %n second(s). A right answer wins a point, and a buzz without one costs a point. The first to five wins.</source>
        <translation>
            <numerusform>Buzz with Z or M, and answer within %n second. A right answer wins a point, and a buzz without one costs a point. The first to five wins.</numerusform>
            <numerusform>Buzz with Z or M, and answer within %n seconds. A right answer wins a point, and a buzz without one costs a point. The first to five wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) today</source>
        <translation>
            <numerusform>%n star today</numerusform>
            <numerusform>%n stars today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played on %n of the last 7 days</source>
        <translation>
            <numerusform>Played on %n of the last 7 days</numerusform>
            <numerusform>Played on %n of the last 7 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in all</source>
        <translation>
            <numerusform>%n star in all</numerusform>
            <numerusform>%n stars in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n: {alone} alone, {helped} with hints</source>
        <translation>
            <numerusform>Of %n: {alone} alone, {helped} with hints</numerusform>
            <numerusform>Of %n: {alone} alone, {helped} with hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n hand(s) of a technique, this tells how it is going.</source>
        <translation>
            <numerusform>After %n hand of a technique, this tells how it is going.</numerusform>
            <numerusform>After %n hands of a technique, this tells how it is going.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) with the key</source>
        <translation>
            <numerusform>%n page with the key</numerusform>
            <numerusform>%n pages with the key</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) match. Press ↓ for the next of them.</source>
        <translation>
            <numerusform>%n pupil match. Press ↓ for the next of them.</numerusform>
            <numerusform>%n pupils match. Press ↓ for the next of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is {found} of %n way(s).</source>
        <translation>
            <numerusform>That is {found} of %n way.</numerusform>
            <numerusform>That is {found} of %n ways.</numerusform>
        </translation>
    </message>
</context>
</TS>
