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
    <message numerus="yes">
        <source>%n phone(s) connected</source>
        <translation>
            <numerusform>%n phone connected</numerusform>
            <numerusform>%n phones connected</numerusform>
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
        <source>%n puzzle(s) waiting</source>
        <translation>
            <numerusform>%n puzzle waiting</numerusform>
            <numerusform>%n puzzles waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put right for good</source>
        <translation>
            <numerusform>%n mistake put right for good</numerusform>
            <numerusform>%n mistakes put right for good</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the points lost in your last %n unaided decision(s).</source>
        <translation>
            <numerusform>From the points lost in your last %n unaided decision.</numerusform>
            <numerusform>From the points lost in your last %n unaided decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back tomorrow</source>
        <translation>
            <numerusform>%n puzzle will come back tomorrow</numerusform>
            <numerusform>%n puzzles will come back tomorrow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next comes back in %n day(s)</source>
        <translation>
            <numerusform>The next comes back in %n day</numerusform>
            <numerusform>The next comes back in %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s), which cost about {points}.</source>
        <translation>
            <numerusform>%n mistake, which cost about {points}.</numerusform>
            <numerusform>%n mistakes, which cost about {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) entered, of {supply}.</source>
        <translation>
            <numerusform>%n trick entered, of {supply}.</numerusform>
            <numerusform>%n tricks entered, of {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) entered, of {supply}.</source>
        <translation>
            <numerusform>%n queen entered, of {supply}.</numerusform>
            <numerusform>%n queens entered, of {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s) entered, of {supply}.</source>
        <translation>
            <numerusform>%n diamond entered, of {supply}.</numerusform>
            <numerusform>%n diamonds entered, of {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of {cards} entered, of {supply}.</source>
        <translation>
            <numerusform>%n card of {cards} entered, of {supply}.</numerusform>
            <numerusform>%n cards of {cards} entered, of {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n trick(s), but there are only {supply}.</source>
        <translation>
            <numerusform>You have entered %n trick, but there are only {supply}.</numerusform>
            <numerusform>You have entered %n tricks, but there are only {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n queen(s), but there are only {supply}.</source>
        <translation>
            <numerusform>You have entered %n queen, but there are only {supply}.</numerusform>
            <numerusform>You have entered %n queens, but there are only {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n diamond(s), but there are only {supply}.</source>
        <translation>
            <numerusform>You have entered %n diamond, but there are only {supply}.</numerusform>
            <numerusform>You have entered %n diamonds, but there are only {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n card(s) of {cards}, but there are only {supply}.</source>
        <translation>
            <numerusform>You have entered %n card of {cards}, but there are only {supply}.</numerusform>
            <numerusform>You have entered %n cards of {cards}, but there are only {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture leaves out %n more player(s).</source>
        <translation>
            <numerusform>The picture leaves out %n more player.</numerusform>
            <numerusform>The picture leaves out %n more players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A group can have at most %n member(s).</source>
        <translation>
            <numerusform>A group can have at most %n member.</numerusform>
            <numerusform>A group can have at most %n members.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A group can start at most %n season(s).</source>
        <translation>
            <numerusform>A group can start at most %n season.</numerusform>
            <numerusform>A group can start at most %n seasons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n evening</numerusform>
            <numerusform>%n evenings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be read, and stayed behind. Matches shows why.</source>
        <translation>
            <numerusform>One match cannot be read, and stayed behind. Matches shows why.</numerusform>
            <numerusform>%n matches cannot be read, and stayed behind. Matches shows why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n score pad(s)</source>
        <translation>
            <numerusform>%n score pad</numerusform>
            <numerusform>%n score pads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted match(es)</source>
        <translation>
            <numerusform>%n deleted match</numerusform>
            <numerusform>%n deleted matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of house rules</source>
        <translation>
            <numerusform>%n set of house rules</numerusform>
            <numerusform>%n sets of house rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remembered table(s)</source>
        <translation>
            <numerusform>%n remembered table</numerusform>
            <numerusform>%n remembered tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n championship group(s)</source>
        <translation>
            <numerusform>%n championship group</numerusform>
            <numerusform>%n championship groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) of players</source>
        <translation>
            <numerusform>%n player’s name</numerusform>
            <numerusform>%n players’ names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) of the day</source>
        <translation>
            <numerusform>%n deal of the day</numerusform>
            <numerusform>%n deals of the day</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>%n lesson passed</numerusform>
            <numerusform>%n lessons passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n setting</numerusform>
            <numerusform>%n settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n picture</numerusform>
            <numerusform>%n pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) here went on differently there, so both are kept.</source>
        <translation>
            <numerusform>One match went on differently on the other computer, so both versions are kept.</numerusform>
            <numerusform>%n matches went on differently on the other computer, so both versions of each are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{payer} pays {payee} %n point(s).</source>
        <translation>
            <numerusform>{payer} pays {payee} %n point.</numerusform>
            <numerusform>{payer} pays {payee} %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s)</source>
        <translation>
            <numerusform>Missed once</numerusform>
            <numerusform>Missed %n times</numerusform>
        </translation>
    </message>
</context>
</TS>
