<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro">
<context>
    <name></name>
    <message>
        <source>the match is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is not a card, a contract or another action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player on turn does not hold {action}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action} does not follow suit, and the player holds the suit that was led</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action} does not fit in the Rentz columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action} is not among the contracts that the chooser has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blind pick is not allowed now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action} is not possible now; the choices are {legal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than 1 MiB, which no match is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not valid JSON at line {line}, column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds a number that is far too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data is nested more than 20 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Rentz match: &quot;format&quot; is not &quot;rentz-record&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is format version {value}, which needs a newer version of Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be an object with keys, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a list, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a text, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be true or false, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a whole number from {low} to {high}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be one of {choices}, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be an ISO 8601 date and time, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; holds {value} twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{key}&quot; holds {value}, which this version of Rentz does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;rentz_prizes&quot; must hold {seats} amounts, one for each place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;rentz_prizes&quot; must not rise from one place to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz takes 3 to 6 players, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name must have 1 to 40 characters and no control characters, unlike {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there must be {seats} hands, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hand {hand} must hold 8 cards, not {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is not a card of the deck for {seats} players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is dealt twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} comes after the end of the deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is unfinished, but another deal follows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deal {deal}: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deal {deal}, action {action}: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your settings could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved match could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path}

The cause: {cause}. The file has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{folder}

The cause: {cause}. You can play on; every move tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz cannot save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No round has ended yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has picked what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not picked yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round and chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picked {contract} blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picked {contract}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {name} chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is over: {scores}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} looks at the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picks {contract} blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picks {contract}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} refuses Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes the trick: {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has another move after the ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is out: {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} wins the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share first place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must follow suit: play {suit} while you hold any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} does not fit yet. The {missing} must be laid first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {name} still held cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All eight tricks were played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early: the king was taken in trick {trick}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early: the last queen was taken in trick {trick}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early: the last diamond was taken in trick {trick}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended early: the ten was taken in trick {trick}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seats} players use {cards} cards, from the {lowest} up to the ace, and everyone gets eight. Aces are high, and there are no trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each round one player is the chooser, who picks a contract and plays first. Then the next player, clockwise, chooses. Nobody may pick the same contract twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The match ends when everyone has picked %n contract(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every contract but Rentz is played in tricks. The leader plays any card. The others must follow with the same suit if they can, and otherwise play any card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick, with every card in it, and its player leads next. You never have to play higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round ends as soon as no card that scores is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These all count together: {prices}. That makes {total} in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card that belongs to two of them counts twice. All eight tricks are played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an ace you move again, and must lay a card if one fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an ace you may lay another card, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace gives no extra move at this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a {lowest}, the next player who still holds cards is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each suit has a column, which is opened with its {opening}. From there it grows up and down, one rank at a time. You must lay a card if one fits; if none does, you pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players score in the order in which they run out of cards: {prizes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz cannot be refused at this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces and {lowest}s are the ends. Whoever holds four or more ends may refuse Rentz before a card is laid, unless they picked it blind themselves. The cards are then dealt again, and the same chooser picks afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The table may refuse %n time(s) in one round.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At a table with neve, the chooser may pick a contract blind, before seeing any card. Everyone’s score in that round is doubled. After a look, it is too late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neve is switched on when a match is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last contract cannot be picked blind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal totals get equal points. They are points, never money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stake of {stake} times {seats} players is {prize}. The highest total gets +{prize}, the lowest gets −{prize}, and the others lie on a straight line between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven contracts. One king to fear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot-seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family and friends on one screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume, import or export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules, from “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save under the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contracts that are played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals Minus adds up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals Plus adds up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always the jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Rentz column opens with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No extra move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an ace in Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals of Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest card skips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Rentz, the next player misses a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the whole table, in one round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last contract blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With neve, even if it is the only one left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz prizes, for {seats} players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Totals must add up at least one contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later place in Rentz cannot win more than an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give these rules a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other rules have this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>matches</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has been added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match could not be exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no match here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match could not be moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is now under Deleted, from where you can restore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is saved after every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for a table of {seats}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after round {played} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this player a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints in seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players, clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only computer players: you will watch them play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play against the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You share this screen: each hand stays covered until its owner asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue clubs and amber diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards fade instead of flying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays on the table until a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select, then confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card takes a second click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced cards play themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others then see that you had no choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length: contracts each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick unseen, score double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For children and teaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First place +{prize}
Last place −{prize}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>saved after every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is about to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer can look after a seat while its player is away, and give it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish early?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match will end after round {last}, when everyone has picked equally often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone has picked equally often, so the match can end now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover my cards, or skip to the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a card, a contract or an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it, or go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my cards, or finish an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the card in that place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu, or back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Led</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next player waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or press Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after the ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no card fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>laid {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not blind after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others have left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the contracts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, will you pick blind?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick before you see your cards, and everyone’s score this round is doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick blind ×2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and {lowest}s.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play Rentz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, will you refuse Rentz?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you refuse, the cards are dealt again and the chooser picks afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, Rentz was picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes four to refuse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have agreed to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neve: every score is doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards are dealt again, and {name} picks afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refusals left in this round: {left}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your ace you may lay another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other card fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took nothing that scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last, with %n card(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s) to pick</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {contract}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was picked blind, so these points are doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All totals are equal, so nobody wins or loses any final points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>×2 neve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, choose a contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} chooses the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is picked once, and the chooser plays first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice {choice} of {picks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick {trick} of {tricks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3rd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of 200</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King of Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals Minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten of Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid taking the king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid taking queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid taking diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid taking tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take as little as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all that you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take as many tricks as you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the ten of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be first to lay all your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whist trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for first out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {current} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
