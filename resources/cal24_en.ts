<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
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
</context>
</TS>
