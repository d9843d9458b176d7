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
</context>
</TS>
