<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>The match ends when everyone has picked %n contract(s).</source>
        <translation>
            <numerusform>The match ends when everyone has picked %n contract.</numerusform>
            <numerusform>The match ends when everyone has picked %n contracts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table may refuse %n time(s) in one round.</source>
        <translation>
            <numerusform>The table may refuse %n time in one round.</numerusform>
            <numerusform>The table may refuse %n times in one round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player may choose to pick blind %n time(s).</source>
        <translation>
            <numerusform>Each player may choose to pick blind once.</numerusform>
            <numerusform>Each player may choose to pick blind %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>About %n minute</numerusform>
            <numerusform>About %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n and a half hour(s)</source>
        <translation>
            <numerusform>About %n and a half hours</numerusform>
            <numerusform>About %n and a half hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n hour(s)</source>
        <translation>
            <numerusform>About %n hour</numerusform>
            <numerusform>About %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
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
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last, with %n card(s) left</source>
        <translation>
            <numerusform>Last, with %n card left</numerusform>
            <numerusform>Last, with %n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s) to pick</source>
        <translation>
            <numerusform>%n contract to pick</numerusform>
            <numerusform>%n contracts to pick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Final points in %n match(es)</source>
        <translation>
            <numerusform>Final points in %n match</numerusform>
            <numerusform>Final points in %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) still in</source>
        <translation>
            <numerusform>%n player still in</numerusform>
            <numerusform>%n players still in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved match(es) could not be opened</source>
        <translation>
            <numerusform>%n saved match could not be opened</numerusform>
            <numerusform>%n saved matches could not be opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) not saved</source>
        <translation>
            <numerusform>%n match not saved</numerusform>
            <numerusform>%n matches not saved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) entered, of {supply}</source>
        <translation>
            <numerusform>%n trick entered, of {supply}</numerusform>
            <numerusform>%n tricks entered, of {supply}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) entered, of {supply}</source>
        <translation>
            <numerusform>%n queen entered, of {supply}</numerusform>
            <numerusform>%n queens entered, of {supply}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s) entered, of {supply}</source>
        <translation>
            <numerusform>%n diamond entered, of {supply}</numerusform>
            <numerusform>%n diamonds entered, of {supply}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) entered, of {supply}</source>
        <translation>
            <numerusform>%n card entered, of {supply}</numerusform>
            <numerusform>%n cards entered, of {supply}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and nines.</source>
        <translation>
            <numerusform>You hold one end. The ends are aces and nines.</numerusform>
            <numerusform>You hold %n ends: aces and nines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and sevens.</source>
        <translation>
            <numerusform>You hold one end. The ends are aces and sevens.</numerusform>
            <numerusform>You hold %n ends: aces and sevens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and fives.</source>
        <translation>
            <numerusform>You hold one end. The ends are aces and fives.</numerusform>
            <numerusform>You hold %n ends: aces and fives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and threes.</source>
        <translation>
            <numerusform>You hold one end. The ends are aces and threes.</numerusform>
            <numerusform>You hold %n ends: aces and threes.</numerusform>
        </translation>
    </message>
</context>
</TS>
