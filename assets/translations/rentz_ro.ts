<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro">
<context>
    <name></name>
    <message>
        <source>the match is over</source>
        <translation>partida s-a încheiat</translation>
    </message>
    <message>
        <source>{value} is not a card, a contract or another action</source>
        <translation>{value} nu este o carte, un subjoc sau o altă acțiune</translation>
    </message>
    <message>
        <source>the player on turn does not hold {action}</source>
        <translation>jucătorul la rând nu are {action}</translation>
    </message>
    <message>
        <source>{action} does not follow suit, and the player holds the suit that was led</source>
        <translation>{action} nu răspunde la culoare, deși jucătorul are culoarea cerută</translation>
    </message>
    <message>
        <source>{action} does not fit in the Rentz columns</source>
        <translation>{action} nu se potrivește în coloanele de Rentz</translation>
    </message>
    <message>
        <source>{action} is not among the contracts that the chooser has left</source>
        <translation>{action} nu este printre subjocurile rămase celui care alege</translation>
    </message>
    <message>
        <source>a blind pick is not allowed now</source>
        <translation>acum nu se poate alege la neve</translation>
    </message>
    <message>
        <source>{action} is not possible now; the choices are {legal}</source>
        <translation>{action} nu se poate acum; variantele sunt {legal}</translation>
    </message>
    <message>
        <source>the file cannot be read: {reason}</source>
        <translation>fișierul nu poate fi citit: {reason}</translation>
    </message>
    <message>
        <source>the file is larger than 1 MiB, which no match is</source>
        <translation>fișierul are peste 1 MiB, mai mult decât orice partidă</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>fișierul este gol</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text</source>
        <translation>fișierul nu este text UTF-8</translation>
    </message>
    <message>
        <source>the file is not valid JSON at line {line}, column {column}</source>
        <translation>fișierul nu este JSON valid la linia {line}, coloana {column}</translation>
    </message>
    <message>
        <source>the file holds a number that is far too long</source>
        <translation>fișierul conține un număr mult prea lung</translation>
    </message>
    <message>
        <source>the data is nested more than 20 deep</source>
        <translation>datele sunt imbricate pe mai mult de 20 de niveluri</translation>
    </message>
    <message>
        <source>this is not a Rentz match: &quot;format&quot; is not &quot;rentz-record&quot;</source>
        <translation>aceasta nu este o partidă de Rentz: „format” nu este „rentz-record”</translation>
    </message>
    <message>
        <source>this is format version {value}, which needs a newer version of Rentz</source>
        <translation>formatul are versiunea {value}, care cere o versiune mai nouă de Rentz</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation>lipsește „{key}”</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be an object with keys, not {value}</source>
        <translation>„{key}” trebuie să fie un obiect cu chei, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a list, not {value}</source>
        <translation>„{key}” trebuie să fie o listă, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a text, not {value}</source>
        <translation>„{key}” trebuie să fie un text, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be true or false, not {value}</source>
        <translation>„{key}” trebuie să fie true sau false, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a whole number from {low} to {high}, not {value}</source>
        <translation>„{key}” trebuie să fie un număr întreg de la {low} la {high}, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be one of {choices}, not {value}</source>
        <translation>„{key}” trebuie să fie una dintre valorile {choices}, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be an ISO 8601 date and time, not {value}</source>
        <translation>„{key}” trebuie să fie o dată și o oră ISO 8601, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must not be empty</source>
        <translation>lista „{key}” nu poate fi goală</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; holds {value} twice</source>
        <translation>„{key}” conține {value} de două ori</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; holds {value}, which this version of Rentz does not know</source>
        <translation>„{key}” conține {value}, pe care această versiune de Rentz nu îl cunoaște</translation>
    </message>
    <message>
        <source>&quot;rentz_prizes&quot; must hold {seats} amounts, one for each place</source>
        <translation>„rentz_prizes” trebuie să aibă {seats} valori, câte una pentru fiecare loc</translation>
    </message>
    <message>
        <source>&quot;rentz_prizes&quot; must not rise from one place to the next</source>
        <translation>„rentz_prizes” nu poate crește de la un loc la următorul</translation>
    </message>
    <message>
        <source>Rentz takes 3 to 6 players, not {value}</source>
        <translation>Rentz se joacă în 3 până la 6 jucători, nu în {value}</translation>
    </message>
    <message>
        <source>a name must have 1 to 40 characters and no control characters, unlike {value}</source>
        <translation>un nume are între 1 și 40 de caractere, fără caractere de control, spre deosebire de {value}</translation>
    </message>
    <message>
        <source>there must be {seats} hands, not {value}</source>
        <translation>trebuie să fie {seats} mâini, nu {value}</translation>
    </message>
    <message>
        <source>hand {hand} must hold 8 cards, not {value}</source>
        <translation>mâna {hand} trebuie să aibă 8 cărți, nu {value}</translation>
    </message>
    <message>
        <source>{value} is not a card of the deck for {seats} players</source>
        <translation>{value} nu este o carte din pachetul pentru {seats} jucători</translation>
    </message>
    <message>
        <source>{value} is dealt twice</source>
        <translation>{value} apare de două ori</translation>
    </message>
    <message>
        <source>{value} comes after the end of the deal</source>
        <translation>{value} vine după sfârșitul împărțirii</translation>
    </message>
    <message>
        <source>it is unfinished, but another deal follows it</source>
        <translation>este neterminată, dar după ea urmează alta</translation>
    </message>
    <message>
        <source>deal {deal}: {message}</source>
        <translation>împărțirea {deal}: {message}</translation>
    </message>
    <message>
        <source>deal {deal}, action {action}: {message}</source>
        <translation>împărțirea {deal}, acțiunea {action}: {message}</translation>
    </message>
    <message>
        <source>Your settings could not be read</source>
        <translation>Setările nu au putut fi citite</translation>
    </message>
    <message>
        <source>A saved match could not be opened</source>
        <translation>O partidă salvată nu a putut fi deschisă</translation>
    </message>
    <message>
        <source>The cause: {cause}.</source>
        <translation>Cauza: {cause}.</translation>
    </message>
    <message>
        <source>This file could not be opened</source>
        <translation>Fișierul nu a putut fi deschis</translation>
    </message>
    <message>
        <source>{path}

The cause: {cause}. The file has been left as it is.</source>
        <translation>{path}

Cauza: {cause}. Fișierul a rămas neatins.</translation>
    </message>
    <message>
        <source>{folder}

The cause: {cause}. You can play on; every move tries again.</source>
        <translation>{folder}

Cauza: {cause}. Poți juca mai departe; salvarea se reîncearcă la fiecare mutare.</translation>
    </message>
    <message>
        <source>Rentz cannot save</source>
        <translation>Rentz nu poate salva</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>Mersul scorului</translation>
    </message>
    <message>
        <source>No round has ended yet</source>
        <translation>Nu s-a încheiat încă nicio rundă</translation>
    </message>
    <message>
        <source>round</source>
        <translation>runda</translation>
    </message>
    <message>
        <source>Who has picked what</source>
        <translation>Cine ce a ales</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runda {round}</translation>
    </message>
    <message>
        <source>Not picked yet</source>
        <translation>Încă neales</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Nu se poate deschide</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Gata</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rundă</numerusform>
            <numerusform>%n runde</numerusform>
            <numerusform>%n de runde</numerusform>
        </translation>
    </message>
    <message>
        <source>Round and chooser</source>
        <translation>Runda și cine a ales</translation>
    </message>
    <message>
        <source>{name} picked {contract} blind</source>
        <translation>{name} a ales {contract} la neve</translation>
    </message>
    <message>
        <source>{name} picked {contract}</source>
        <translation>{name} a ales {contract}</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Se joacă</translation>
    </message>
    <message>
        <source>To be chosen</source>
        <translation>Urmează</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Round {round}: {name} chooses.</source>
        <translation>Runda {round}: alege {name}.</translation>
    </message>
    <message>
        <source>The round is over: {scores}.</source>
        <translation>Runda s-a încheiat: {scores}.</translation>
    </message>
    <message>
        <source>{name} looks at the cards</source>
        <translation>{name} se uită în cărți</translation>
    </message>
    <message>
        <source>{name} picks {contract} blind</source>
        <translation>{name} alege {contract} la neve</translation>
    </message>
    <message>
        <source>{name} picks {contract}</source>
        <translation>{name} alege {contract}</translation>
    </message>
    <message>
        <source>{name} refuses Rentz</source>
        <translation>{name} refuză Rentzul</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} joacă {card}</translation>
    </message>
    <message>
        <source>{name} takes the trick: {points}</source>
        <translation>{name} ia levata: {points}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name} zice pas</translation>
    </message>
    <message>
        <source>{name} is skipped</source>
        <translation>{name} stă o tură</translation>
    </message>
    <message>
        <source>{name} has another move after the ace</source>
        <translation>{name} mai are o mutare după as</translation>
    </message>
    <message>
        <source>{name} is out: {place}</source>
        <translation>{name} a terminat pe locul {place}</translation>
    </message>
    <message>
        <source>{name}, your turn</source>
        <translation>{name}, e rândul tău</translation>
    </message>
    <message>
        <source>The match is a draw</source>
        <translation>Partida s-a încheiat la egalitate</translation>
    </message>
    <message>
        <source>{names} wins the match</source>
        <translation>{names} câștigă partida</translation>
    </message>
    <message>
        <source>{names} share first place</source>
        <translation>{names} împart primul loc</translation>
    </message>
    <message>
        <source>You must follow suit: play {suit} while you hold any.</source>
        <translation>Trebuie să răspunzi la culoare: dă {suit}, cât timp ai.</translation>
    </message>
    <message>
        <source>The {card} does not fit yet. The {missing} must be laid first.</source>
        <translation>Încă nu poți pune {card}. Mai întâi trebuie să apară {missing}.</translation>
    </message>
    <message>
        <source>Only {name} still held cards.</source>
        <translation>Doar {name} mai avea cărți.</translation>
    </message>
    <message>
        <source>All eight tricks were played.</source>
        <translation>S-au jucat toate cele opt levate.</translation>
    </message>
    <message>
        <source>Ended early: the king was taken in trick {trick}.</source>
        <translation>S-a încheiat mai devreme: regele a fost luat în levata {trick}.</translation>
    </message>
    <message>
        <source>Ended early: the last queen was taken in trick {trick}.</source>
        <translation>S-a încheiat mai devreme: ultima damă a fost luată în levata {trick}.</translation>
    </message>
    <message>
        <source>Ended early: the last diamond was taken in trick {trick}.</source>
        <translation>S-a încheiat mai devreme: ultimul caro a fost luat în levata {trick}.</translation>
    </message>
    <message>
        <source>Ended early: the ten was taken in trick {trick}.</source>
        <translation>S-a încheiat mai devreme: zecele a fost luat în levata {trick}.</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Playing tricks</source>
        <translation>Jocul la levate</translation>
    </message>
    <message>
        <source>Neve</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Final points</source>
        <translation>Puncte finale</translation>
    </message>
    <message>
        <source>{seats} players use {cards} cards, from the {lowest} up to the ace, and everyone gets eight. Aces are high, and there are no trumps.</source>
        <translation>În {seats} jucători se folosesc cărțile de la {lowest} la as, {cards} în total, și fiecare primește opt. Asul este cel mai mare și nu există atu.</translation>
    </message>
    <message>
        <source>In each round one player is the chooser, who picks a contract and plays first. Then the next player, clockwise, chooses. Nobody may pick the same contract twice.</source>
        <translation>În fiecare rundă, un jucător alege subjocul și joacă primul. Apoi alege următorul, în sensul acelor de ceasornic. Nimeni nu poate alege de două ori același subjoc.</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when everyone has picked %n contract(s).</source>
        <translation>
            <numerusform>Partida se încheie când fiecare a ales %n subjoc.</numerusform>
            <numerusform>Partida se încheie când fiecare a ales %n subjocuri.</numerusform>
            <numerusform>Partida se încheie când fiecare a ales %n de subjocuri.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every contract but Rentz is played in tricks. The leader plays any card. The others must follow with the same suit if they can, and otherwise play any card.</source>
        <translation>Toate subjocurile, în afară de Rentz, se joacă la levate. Cine deschide pune orice carte. Ceilalți trebuie să răspundă la culoare dacă au; dacă nu, pun orice carte.</translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick, with every card in it, and its player leads next. You never have to play higher.</source>
        <translation>Cea mai mare carte din culoarea cerută ia levata, cu toate cărțile din ea, iar cine a jucat-o deschide levata următoare. Nu trebuie să dai o carte mai mare.</translation>
    </message>
    <message>
        <source>The round ends as soon as no card that scores is left.</source>
        <translation>Runda se încheie când nu mai rămâne nicio carte care aduce sau scade puncte.</translation>
    </message>
    <message>
        <source>These all count together: {prices}. That makes {total} in all.</source>
        <translation>Toate acestea se socotesc împreună: {prices}. În total, {total}.</translation>
    </message>
    <message>
        <source>A card that belongs to two of them counts twice. All eight tricks are played.</source>
        <translation>O carte care intră la două dintre ele se socotește de două ori. Se joacă toate cele opt levate.</translation>
    </message>
    <message>
        <source>After an ace you move again, and must lay a card if one fits.</source>
        <translation>După un as joci din nou și trebuie să pui o carte, dacă ai una potrivită.</translation>
    </message>
    <message>
        <source>After an ace you may lay another card, or end your turn.</source>
        <translation>După un as poți să mai pui o carte sau să te oprești.</translation>
    </message>
    <message>
        <source>An ace gives no extra move at this table.</source>
        <translation>La această masă, asul nu dă o mutare în plus.</translation>
    </message>
    <message>
        <source>After a {lowest}, the next player who still holds cards is skipped.</source>
        <translation>După un {lowest}, următorul jucător care mai are cărți stă o tură.</translation>
    </message>
    <message>
        <source>Each suit has a column, which is opened with its {opening}. From there it grows up and down, one rank at a time. You must lay a card if one fits; if none does, you pass.</source>
        <translation>Fiecare culoare are o coloană, care se deschide cu {opening}. De acolo crește în sus și în jos, carte cu carte. Dacă ai o carte potrivită, trebuie să o pui; dacă nu, zici pas.</translation>
    </message>
    <message>
        <source>Players score in the order in which they run out of cards: {prizes}.</source>
        <translation>Punctele se dau în ordinea în care jucătorii rămân fără cărți: {prizes}.</translation>
    </message>
    <message>
        <source>Rentz cannot be refused at this table.</source>
        <translation>La această masă, Rentzul nu se poate refuza.</translation>
    </message>
    <message>
        <source>Aces and {lowest}s are the ends. Whoever holds four or more ends may refuse Rentz before a card is laid, unless they picked it blind themselves. The cards are then dealt again, and the same chooser picks afresh.</source>
        <translation>Așii și cărțile de {lowest} sunt capetele. Cine are cel puțin patru capete poate refuza Rentzul înainte de prima carte, dacă nu l-a ales chiar el la neve. Atunci cărțile se împart din nou și același jucător alege iar.</translation>
    </message>
    <message numerus="yes">
        <source>The table may refuse %n time(s) in one round.</source>
        <translation>
            <numerusform>Într-o rundă, la toată masa este permis %n refuz.</numerusform>
            <numerusform>Într-o rundă, la toată masa sunt permise %n refuzuri.</numerusform>
            <numerusform>Într-o rundă, la toată masa sunt permise %n de refuzuri.</numerusform>
        </translation>
    </message>
    <message>
        <source>At a table with neve, the chooser may pick a contract blind, before seeing any card. Everyone’s score in that round is doubled. After a look, it is too late.</source>
        <translation>La o masă cu neve, subjocul se poate alege pe nevăzute, înainte de a privi vreo carte. Punctele tuturor din acea rundă se dublează. După ce te-ai uitat, e prea târziu.</translation>
    </message>
    <message>
        <source>Neve is switched on when a match is set up.</source>
        <translation>Neve se pornește când pregătești o partidă nouă.</translation>
    </message>
    <message>
        <source>A last contract cannot be picked blind.</source>
        <translation>Ultimul subjoc rămas nu se poate alege la neve.</translation>
    </message>
    <message>
        <source>Equal totals get equal points. They are points, never money.</source>
        <translation>La totaluri egale se dau puncte egale. Sunt doar puncte, niciodată bani.</translation>
    </message>
    <message>
        <source>The stake of {stake} times {seats} players is {prize}. The highest total gets +{prize}, the lowest gets −{prize}, and the others lie on a straight line between them.</source>
        <translation>Miza de {stake} înmulțită cu {seats} jucători face {prize}. Cel mai mare total primește +{prize}, cel mai mic −{prize}, iar celelalte se așază proporțional între ele.</translation>
    </message>
    <message>
        <source>Seven contracts. One king to fear.</source>
        <translation>Șapte subjocuri. Un rege de temut.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Joacă</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Tu contra calculatorului</translation>
    </message>
    <message>
        <source>Hot-seat</source>
        <translation>În familie</translation>
    </message>
    <message>
        <source>Family and friends on one screen</source>
        <translation>Pe rând, la același ecran</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partide</translation>
    </message>
    <message>
        <source>Resume, import or export</source>
        <translation>Reia, importă sau exportă</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reguli</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Setări</translation>
    </message>
    <message>
        <source>{name} leads</source>
        <translation>conduce {name}</translation>
    </message>
    <message>
        <source>House rules, from “{name}”</source>
        <translation>Regulile casei, pornind de la „{name}”</translation>
    </message>
    <message>
        <source>Save under the name</source>
        <translation>Salvează cu numele</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Regulile noastre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>Contracts that are played</source>
        <translation>Subjocurile care se joacă</translation>
    </message>
    <message>
        <source>Totals Minus adds up</source>
        <translation>Totale minus cuprinde</translation>
    </message>
    <message>
        <source>Totals Plus adds up</source>
        <translation>Totale plus cuprinde</translation>
    </message>
    <message>
        <source>The middle card</source>
        <translation>Cartea de mijloc</translation>
    </message>
    <message>
        <source>Always the jack</source>
        <translation>Mereu valetul</translation>
    </message>
    <message>
        <source>A Rentz column opens with</source>
        <translation>La Rentz, coloana se deschide cu</translation>
    </message>
    <message>
        <source>Must play again</source>
        <translation>Joci din nou</translation>
    </message>
    <message>
        <source>May play again</source>
        <translation>Poți juca din nou</translation>
    </message>
    <message>
        <source>No extra move</source>
        <translation>Nimic în plus</translation>
    </message>
    <message>
        <source>After an ace in Rentz</source>
        <translation>La Rentz, după un as</translation>
    </message>
    <message>
        <source>Refusals of Rentz</source>
        <translation>Refuzuri de Rentz</translation>
    </message>
    <message>
        <source>Lowest card skips</source>
        <translation>Cea mai mică oprește</translation>
    </message>
    <message>
        <source>In Rentz, the next player misses a turn</source>
        <translation>La Rentz, următorul jucător stă o tură</translation>
    </message>
    <message>
        <source>For the whole table, in one round</source>
        <translation>Pentru toată masa, într-o rundă</translation>
    </message>
    <message>
        <source>Last contract blind</source>
        <translation>Ultimul subjoc la neve</translation>
    </message>
    <message>
        <source>With neve, even if it is the only one left</source>
        <translation>Chiar dacă este singurul rămas</translation>
    </message>
    <message>
        <source>Out {place}</source>
        <translation>Locul {place}</translation>
    </message>
    <message>
        <source>Rentz prizes, for {seats} players</source>
        <translation>Premii la Rentz, în {seats} jucători</translation>
    </message>
    <message>
        <source>Points for each</source>
        <translation>Puncte pentru fiecare</translation>
    </message>
    <message>
        <source>Tick at least one contract.</source>
        <translation>Bifează cel puțin un subjoc.</translation>
    </message>
    <message>
        <source>Each Totals must add up at least one contract.</source>
        <translation>Totalele trebuie să cuprindă cel puțin un subjoc.</translation>
    </message>
    <message>
        <source>A later place in Rentz cannot win more than an earlier one.</source>
        <translation>La Rentz, un loc mai slab nu poate primi mai mult decât unul mai bun.</translation>
    </message>
    <message>
        <source>Give these rules a name.</source>
        <translation>Dă un nume acestor reguli.</translation>
    </message>
    <message>
        <source>Other rules have this name.</source>
        <translation>Alte reguli au deja acest nume.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>În desfășurare</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>matches</comment>
        <translation>Încheiate</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Șterse</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importă…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportă…</translation>
    </message>
    <message>
        <source>{file} has been added.</source>
        <translation>Fișierul {file} a fost adăugat.</translation>
    </message>
    <message>
        <source>The match could not be exported</source>
        <translation>Partida nu a putut fi exportată</translation>
    </message>
    <message>
        <source>{file} has been written.</source>
        <translation>Fișierul {file} a fost scris.</translation>
    </message>
    <message>
        <source>There is no match here.</source>
        <translation>Aici nu este nicio partidă.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reia</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperează</translation>
    </message>
    <message>
        <source>The match could not be moved</source>
        <translation>Partida nu a putut fi mutată</translation>
    </message>
    <message>
        <source>The match is back.</source>
        <translation>Partida a fost recuperată.</translation>
    </message>
    <message>
        <source>The match is now under Deleted, from where you can restore it.</source>
        <translation>Partida este acum la Șterse, de unde o poți recupera.</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>Importă o partidă</translation>
    </message>
    <message>
        <source>Rentz matches</source>
        <translation>Partide de Rentz</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Exportă partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauză</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Înapoi la masă</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>The match is saved after every move.</source>
        <translation>Partida se salvează după fiecare mutare.</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Sari la rezultat</translation>
    </message>
    <message>
        <source>Cover my cards</source>
        <translation>Acoperă-mi cărțile</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Acasă</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanșa</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} ia levata.</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Foaia de scor</translation>
    </message>
    <message>
        <source>for a table of {seats}</source>
        <translation>pentru o masă de {seats}</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Cuprins</translation>
    </message>
    <message>
        <source>after round {played} of {rounds}</source>
        <translation>după runda {played} din {rounds}</translation>
    </message>
    <message>
        <source>Give this player a name.</source>
        <translation>Dă-i un nume acestui jucător.</translation>
    </message>
    <message>
        <source>This name holds a character that cannot be shown.</source>
        <translation>Numele conține un caracter care nu se poate afișa.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Alt jucător are deja acest nume.</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Cine joacă pe locul {number}</translation>
    </message>
    <message>
        <source>Allow hints in seat {number}</source>
        <translation>Permite sfaturi pe locul {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Numele jucătorului {number}</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>Numărul de jucători</translation>
    </message>
    <message>
        <source>Players, clockwise</source>
        <translation>Jucătorii, în ordine</translation>
    </message>
    <message>
        <source>Only computer players: you will watch them play.</source>
        <translation>Joacă doar calculatorul, iar tu privești.</translation>
    </message>
    <message>
        <source>You play against the computer.</source>
        <translation>Joci contra calculatorului.</translation>
    </message>
    <message>
        <source>You share this screen: each hand stays covered until its owner asks.</source>
        <translation>Împărțiți ecranul: cărțile fiecăruia stau acoperite până le cere.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Încet</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Obișnuit</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Repede</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volum</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Limba</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ca în sistem</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Mărimea textului</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Cărți în patru culori</translation>
    </message>
    <message>
        <source>Blue clubs and amber diamonds</source>
        <translation>Trefla albastră, caroul arămiu</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mișcare redusă</translation>
    </message>
    <message>
        <source>Cards fade instead of flying</source>
        <translation>Cărțile apar, în loc să zboare</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ecran complet</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Viteza animației</translation>
    </message>
    <message>
        <source>Keep each trick</source>
        <translation>Lasă levata pe masă</translation>
    </message>
    <message>
        <source>It stays on the table until a click</source>
        <translation>Rămâne acolo până la un clic</translation>
    </message>
    <message>
        <source>Select, then confirm</source>
        <translation>Alege, apoi confirmă</translation>
    </message>
    <message>
        <source>A card takes a second click</source>
        <translation>O carte se joacă la al doilea clic</translation>
    </message>
    <message>
        <source>Forced cards play themselves</source>
        <translation>Cartea obligată se joacă singură</translation>
    </message>
    <message>
        <source>Others then see that you had no choice</source>
        <translation>Ceilalți văd astfel că nu aveai de ales</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sunete</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatură</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gata</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Partidă nouă</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Schimbă</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toate</translation>
    </message>
    <message>
        <source>Length: contracts each</source>
        <translation>Durata: subjocuri de jucător</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Miza</translation>
    </message>
    <message>
        <source>Pick unseen, score double</source>
        <translation>Pe nevăzute, puncte duble</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Cărțile pe față</translation>
    </message>
    <message>
        <source>For children and teaching</source>
        <translation>Pentru copii și începători</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Împarte</translation>
    </message>
    <message>
        <source>First place +{prize}
Last place −{prize}</source>
        <translation>Primul loc +{prize}
Ultimul loc −{prize}</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Cam %n minut</numerusform>
            <numerusform>Cam %n minute</numerusform>
            <numerusform>Cam %n de minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cărți</numerusform>
            <numerusform>%n de cărți</numerusform>
        </translation>
    </message>
    <message>
        <source>saved after every move</source>
        <translation>se salvează după fiecare mutare</translation>
    </message>
    <message>
        <source>{name} is about to choose.</source>
        <translation>Urmează să aleagă {name}.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Mai departe</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Cine joacă</translation>
    </message>
    <message>
        <source>The computer can look after a seat while its player is away, and give it back.</source>
        <translation>Calculatorul poate ține locul cuiva care lipsește, iar apoi i-l dă înapoi.</translation>
    </message>
    <message>
        <source>Finish early?</source>
        <translation>Încheiați mai devreme?</translation>
    </message>
    <message>
        <source>The match will end after round {last}, when everyone has picked equally often.</source>
        <translation>Partida se va încheia după runda {last}, când toți vor fi ales de tot atâtea ori.</translation>
    </message>
    <message>
        <source>Everyone has picked equally often, so the match can end now.</source>
        <translation>Toți au ales de tot atâtea ori, așa că partida se poate încheia acum.</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>De acord</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Sfat</translation>
    </message>
    <message>
        <source>Cover my cards, or skip to the result</source>
        <translation>Acoperă-mi cărțile sau sari la rezultat</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Această listă</translation>
    </message>
    <message>
        <source>Sounds on or off</source>
        <translation>Pornește sau oprește sunetele</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ieșire</translation>
    </message>
    <message>
        <source>Select a card, a contract or an answer</source>
        <translation>Alege o carte, un subjoc sau un răspuns</translation>
    </message>
    <message>
        <source>Play it, or go on</source>
        <translation>Confirmă sau mergi mai departe</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spațiu</translation>
    </message>
    <message>
        <source>Show my cards, or finish an animation</source>
        <translation>Arată-mi cărțile sau încheie o animație</translation>
    </message>
    <message>
        <source>Play the card in that place</source>
        <translation>Joacă acea carte din mână</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next button</source>
        <translation>Treci la butonul următor</translation>
    </message>
    <message>
        <source>Menu, or back</source>
        <translation>Meniu sau înapoi</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Cărțile tale, {name}</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Cea mai mare</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>Play a {suit}</source>
        <translation>Dă {suit}</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Orice carte</translation>
    </message>
    <message>
        <source>play again</source>
        <translation>joci din nou</translation>
    </message>
    <message>
        <source>may play again</source>
        <translation>poți juca iar</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>next player waits</source>
        <translation>următorul stă</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Ultima levată</translation>
    </message>
    <message>
        <source>Rentz</source>
        <translation>Rentz</translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation>Între timp</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>Ceilalți, nu vă uitați.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Stă o tură</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Arată-mi cărțile</translation>
    </message>
    <message>
        <source>or press Space</source>
        <translation>sau apasă Spațiu</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ia cartea înapoi</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nu se poate juca</translation>
    </message>
    <message>
        <source>Once more to play</source>
        <translation>Încă o dată ca s-o joci</translation>
    </message>
    <message>
        <source>May go on</source>
        <translation>Poate juca</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Din nou</translation>
    </message>
    <message>
        <source>after the ace</source>
        <translation>după as</translation>
    </message>
    <message>
        <source>no card fits</source>
        <translation>nu are ce pune</translation>
    </message>
    <message>
        <source>after {card}</source>
        <translation>după {card}</translation>
    </message>
    <message>
        <source>laid {card}</source>
        <translation>a pus {card}</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Alege</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Alege un subjoc</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>De luat</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>De ferit</translation>
    </message>
    <message>
        <source>Not blind after all</source>
        <translation>Totuși, nu la neve</translation>
    </message>
    <message>
        <source>What the others have left</source>
        <translation>Ce le-a rămas celorlalți</translation>
    </message>
    <message>
        <source>Back to the contracts</source>
        <translation>Înapoi la subjocuri</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Rândul tău</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>La rând</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Alege acum</translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation>Alege</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n levată</numerusform>
            <numerusform>%n levate</numerusform>
            <numerusform>%n de levate</numerusform>
        </translation>
    </message>
    <message>
        <source>this round</source>
        <translation>în rundă</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Nothing taken</source>
        <translation>N-a luat nimic</translation>
    </message>
    <message>
        <source>{name}, will you pick blind?</source>
        <translation>{name}, alegi la neve?</translation>
    </message>
    <message>
        <source>Pick before you see your cards, and everyone’s score this round is doubled.</source>
        <translation>Dacă alegi înainte să-ți vezi cărțile, punctele tuturor din această rundă se dublează.</translation>
    </message>
    <message>
        <source>Look at my cards</source>
        <translation>Mă uit în cărți</translation>
    </message>
    <message>
        <source>Pick blind ×2</source>
        <translation>Aleg la neve ×2</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and {lowest}s.</source>
        <translation>
            <numerusform>Ai %n capăt (ași și cărți de {lowest}).</numerusform>
            <numerusform>Ai %n capete (ași și cărți de {lowest}).</numerusform>
            <numerusform>Ai %n de capete (ași și cărți de {lowest}).</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Rentz</source>
        <translation>Joc Rentzul</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuz</translation>
    </message>
    <message>
        <source>{name}, will you refuse Rentz?</source>
        <translation>{name}, refuzi Rentzul?</translation>
    </message>
    <message>
        <source>If you refuse, the cards are dealt again and the chooser picks afresh.</source>
        <translation>Dacă refuzi, cărțile se împart din nou și subjocul se alege iar.</translation>
    </message>
    <message>
        <source>{name}, Rentz was picked</source>
        <translation>{name}, s-a ales Rentz</translation>
    </message>
    <message>
        <source>It takes four to refuse.</source>
        <translation>Ca să refuzi, îți trebuie patru.</translation>
    </message>
    <message>
        <source>You have agreed to play.</source>
        <translation>Ai acceptat să joci.</translation>
    </message>
    <message>
        <source>Neve: every score is doubled</source>
        <translation>Neve: toate punctele se dublează</translation>
    </message>
    <message>
        <source>The cards are dealt again, and {name} picks afresh.</source>
        <translation>Cărțile se împart din nou și {name} alege iar.</translation>
    </message>
    <message>
        <source>Refusals left in this round: {left}</source>
        <translation>Refuzuri rămase în această rundă: {left}</translation>
    </message>
    <message>
        <source>After your ace you may lay another card.</source>
        <translation>După as, poți să mai pui o carte.</translation>
    </message>
    <message>
        <source>No other card fits.</source>
        <translation>Nu mai ai ce pune.</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Mă opresc</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Took nothing that scores</source>
        <translation>N-a luat nimic care să conteze</translation>
    </message>
    <message numerus="yes">
        <source>Last, with %n card(s) left</source>
        <translation>
            <numerusform>Ultimul loc, cu %n carte în mână</numerusform>
            <numerusform>Ultimul loc, cu %n cărți în mână</numerusform>
            <numerusform>Ultimul loc, cu %n de cărți în mână</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Locul</translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s) to pick</source>
        <translation>
            <numerusform>%n subjoc de ales</numerusform>
            <numerusform>%n subjocuri de ales</numerusform>
            <numerusform>%n de subjocuri de ales</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {contract}</source>
        <translation>Runda {round}: {contract}</translation>
    </message>
    <message>
        <source>It was picked blind, so these points are doubled.</source>
        <translation>S-a ales la neve, așa că punctele sunt dublate.</translation>
    </message>
    <message>
        <source>All totals are equal, so nobody wins or loses any final points.</source>
        <translation>Toate totalurile sunt egale, așa că nimeni nu câștigă și nu pierde puncte finale.</translation>
    </message>
    <message>
        <source>Still out</source>
        <translation>Rămase</translation>
    </message>
    <message>
        <source>×2 neve</source>
        <translation>×2 neve</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meniu</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scor</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Citește regulile</translation>
    </message>
    <message>
        <source>{name}, choose a contract</source>
        <translation>{name}, alege un subjoc</translation>
    </message>
    <message>
        <source>{name} chooses the contract</source>
        <translation>{name} alege subjocul</translation>
    </message>
    <message>
        <source>Each is picked once, and the chooser plays first</source>
        <translation>Fiecare se alege o dată, iar cine alege joacă primul</translation>
    </message>
    <message>
        <source>Choice {choice} of {picks}</source>
        <translation>Alegerea {choice} din {picks}</translation>
    </message>
    <message>
        <source>Trick {trick} of {tricks}</source>
        <translation>Levata {trick} din {tricks}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Înapoi</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mai puțin</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mai mult</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Bine</translation>
    </message>
    <message>
        <source>Finish early</source>
        <translation>Încheiem mai devreme</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} și {last}</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>I</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>II</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>III</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>IV</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>V</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>VI</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>treflă</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>caro</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cupă</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pică</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valetul</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>regele</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>asul</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Om</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Ușor</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Greu</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Eight games</source>
        <translation>Opt jocuri</translation>
    </message>
    <message>
        <source>Table of 200</source>
        <translation>Masa de 200</translation>
    </message>
    <message>
        <source>King of Hearts</source>
        <translation>Regele de cupă</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Carouri</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Levate</translation>
    </message>
    <message>
        <source>Totals Minus</source>
        <translation>Totale minus</translation>
    </message>
    <message>
        <source>Totals Plus</source>
        <translation>Totale plus</translation>
    </message>
    <message>
        <source>Whist</source>
        <translation>Whist</translation>
    </message>
    <message>
        <source>Ten of Clubs</source>
        <translation>Zecele de treflă</translation>
    </message>
    <message>
        <source>Avoid taking the king</source>
        <translation>Ferește-te de rege</translation>
    </message>
    <message>
        <source>Avoid taking queens</source>
        <translation>Ferește-te de dame</translation>
    </message>
    <message>
        <source>Avoid taking diamonds</source>
        <translation>Ferește-te de carouri</translation>
    </message>
    <message>
        <source>Avoid taking tricks</source>
        <translation>Ferește-te de levate</translation>
    </message>
    <message>
        <source>Take as little as you can</source>
        <translation>Ia cât mai puțin</translation>
    </message>
    <message>
        <source>Take all that you can</source>
        <translation>Ia cât mai mult</translation>
    </message>
    <message>
        <source>Take as many tricks as you can</source>
        <translation>Ia cât mai multe levate</translation>
    </message>
    <message>
        <source>Take the ten of clubs</source>
        <translation>Ia zecele de treflă</translation>
    </message>
    <message>
        <source>Be first to lay all your cards</source>
        <translation>Scapă cât mai repede de cărți</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Damă</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Caro</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Levată</translation>
    </message>
    <message>
        <source>Whist trick</source>
        <translation>Levată la whist</translation>
    </message>
    <message>
        <source>for the king</source>
        <translation>pentru rege</translation>
    </message>
    <message>
        <source>each queen</source>
        <translation>fiecare damă</translation>
    </message>
    <message>
        <source>each diamond</source>
        <translation>fiecare caro</translation>
    </message>
    <message>
        <source>each trick</source>
        <translation>fiecare levată</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>în total</translation>
    </message>
    <message>
        <source>for the ten</source>
        <translation>pentru zece</translation>
    </message>
    <message>
        <source>for first out</source>
        <translation>pentru primul</translation>
    </message>
    <message>
        <source>Round {current} of {rounds}</source>
        <translation>Runda {current} din {rounds}</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Dosar</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Selectează tot</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Mărește</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>M&amp;icșorează</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Deschide</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvează</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Caută în:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Numele fișierului:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipul fișierelor:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Înapoi</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Înainte</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Dosarul de deasupra</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Creează un dosar</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listă</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Detalii</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Redenumește</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Ș&amp;terge</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Arată fișierele &amp;ascunse</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Dosar &amp;nou</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Dosar nou</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 există deja.
Îl înlocuiești?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Fișierul nu a fost găsit.
Verifică dacă numele este corect.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nume</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Mărime</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Modificat</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Calculator</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Anulează</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refă</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Decupează</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiază</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lipește</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Șterge</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Selectează tot</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Bine</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Închide</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Da</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nu</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Derulează aici</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>La început</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>La sfârșit</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Pagina anterioară</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Pagina următoare</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Derulează în sus</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Derulează în jos</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiază</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Copiază &amp;adresa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Selectează tot</translation>
    </message>
</context>
</TS>
