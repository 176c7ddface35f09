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
        <translation>{value} nu este o carte, un joc sau o altă acțiune</translation>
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
        <translation>{action} nu este printre jocurile rămase celui care alege</translation>
    </message>
    <message>
        <source>a blind pick is not allowed now</source>
        <translation>acum nu se poate alege pe nevăzute</translation>
    </message>
    <message>
        <source>this pick must be made blind</source>
        <translation>acest joc trebuie ales pe nevăzute</translation>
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
        <source>&quot;own&quot; may hold at most {most} contracts</source>
        <translation>„own” poate avea cel mult {most} jocuri</translation>
    </message>
    <message>
        <source>&quot;contracts&quot; holds {value}, but &quot;own&quot; has no such contract</source>
        <translation>„contracts” conține {value}, dar în „own” nu există un asemenea joc</translation>
    </message>
    <message>
        <source>in the contract “{name}”, {value} is not a card, a rank or a suit</source>
        <translation>la jocul „{name}”, {value} nu este o carte, o valoare sau o culoare</translation>
    </message>
    <message>
        <source>the contract “{name}” both wins and loses points</source>
        <translation>la jocul „{name}” se și câștigă, se și pierd puncte</translation>
    </message>
    <message>
        <source>the contract “{name}” has both prizes and points for cards or tricks</source>
        <translation>jocul „{name}” are și premii, și puncte pentru cărți sau levate</translation>
    </message>
    <message>
        <source>nothing scores in the contract “{name}” with the deck for {seats} players</source>
        <translation>la jocul „{name}” nu se pot face puncte cu pachetul pentru {seats} jucători</translation>
    </message>
    <message>
        <source>the contract “{name}” must have {seats} prizes, one for each place</source>
        <translation>jocul „{name}” trebuie să aibă {seats} premii, câte unul pentru fiecare loc</translation>
    </message>
    <message>
        <source>the prizes of “{name}” must only fall or only rise, and not all be equal</source>
        <translation>premiile de la „{name}” trebuie ori să scadă, ori să crească, și nu pot fi toate egale</translation>
    </message>
    <message>
        <source>a contract’s name must have 1 to 24 characters and no control characters, unlike {value}</source>
        <translation>numele unui joc are între 1 și 24 de caractere, fără caractere de control, spre deosebire de {value}</translation>
    </message>
    <message>
        <source>&quot;neve_forced&quot; needs &quot;neve&quot; to be true</source>
        <translation>„neve_forced” cere ca „neve” să fie true</translation>
    </message>
    <message>
        <source>Rentz takes 3 to 6 players, not {value}</source>
        <translation>Rentzul se joacă în 3–6 jucători, nu în {value}</translation>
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
        <source>a score pad holds at most {most} rounds, penalties and bonuses</source>
        <translation>un carnet de scor ține cel mult {most} de runde, penalizări și bonusuri</translation>
    </message>
    <message>
        <source>with {seats} players, &quot;cards_each&quot; must be one of {choices}, not {value}</source>
        <translation>în {seats} jucători, &quot;cards_each&quot; trebuie să fie una dintre valorile {choices}, nu {value}</translation>
    </message>
    <message>
        <source>a note has at most {most} characters and no control characters: {value}</source>
        <translation>o notă are cel mult {most} de caractere și niciun caracter de control: {value}</translation>
    </message>
    <message>
        <source>“{name}” has been played on this pad, so untick it instead of deleting it</source>
        <translation>„{name}” s-a jucat pe acest carnet, așa că debifează-l în loc să-l ștergi</translation>
    </message>
    <message>
        <source>this file was not made by “Save everything” in Rentz</source>
        <translation>acest fișier nu a fost făcut cu „Salvează tot” din Rentz</translation>
    </message>
    <message>
        <source>the file is damaged, or only a part of it was copied</source>
        <translation>fișierul este stricat sau a fost copiat doar în parte</translation>
    </message>
    <message>
        <source>a moving file holds at most {most} matches and other parts</source>
        <translation>un fișier de mutare cuprinde cel mult {most} de partide și alte părți</translation>
    </message>
    <message>
        <source>it is larger than the limit of {most} MB</source>
        <translation>depășește limita de {most} MB</translation>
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
        <source>A saved match could not be opened</source>
        <translation>O partidă salvată nu a putut fi deschisă</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Exerciții</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) waiting</source>
        <translation>
            <numerusform>Te așteaptă un exercițiu</numerusform>
            <numerusform>Te așteaptă %n exerciții</numerusform>
            <numerusform>Te așteaptă %n de exerciții</numerusform>
        </translation>
    </message>
    <message>
        <source>Rentz moving files</source>
        <translation>Fișiere de mutare Rentz</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Salvează tot</translation>
    </message>
    <message>
        <source>Bring the file in</source>
        <translation>Adu fișierul</translation>
    </message>
    <message>
        <source>Saving everything</source>
        <translation>Se salvează tot</translation>
    </message>
    <message>
        <source>The file could not be written</source>
        <translation>Fișierul nu a putut fi scris</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Se citește fișierul</translation>
    </message>
    <message>
        <source>Nothing has been brought in</source>
        <translation>Nu s-a adus nimic</translation>
    </message>
    <message>
        <source>Take {file} to the new computer, on a memory stick or by e-mail. In Rentz there, choose Settings, and then “Move to a new computer”.</source>
        <translation>Du {file} pe calculatorul nou, pe un stick sau prin e-mail. Acolo, în Rentz, alege Setări, apoi „Mută pe alt calculator”.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) cannot be read, and stayed behind. Matches shows why.</source>
        <translation>
            <numerusform>O partidă nu poate fi citită și a rămas aici. La Partide vezi de ce.</numerusform>
            <numerusform>%n partide nu pot fi citite și au rămas aici. La Partide vezi de ce.</numerusform>
            <numerusform>%n de partide nu pot fi citite și au rămas aici. La Partide vezi de ce.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has been written</source>
        <translation>Fișierul a fost scris</translation>
    </message>
    <message>
        <source>This computer already has everything that is in the file.</source>
        <translation>Acest calculator are deja tot ce este în fișier.</translation>
    </message>
    <message>
        <source>There is nothing to add</source>
        <translation>Nu este nimic de adăugat</translation>
    </message>
    <message>
        <source>Your matches and the rest are now on this computer too.</source>
        <translation>Partidele tale și toate celelalte sunt acum și pe acest calculator.</translation>
    </message>
    <message>
        <source>Everything has been added</source>
        <translation>S-a adăugat tot</translation>
    </message>
    <message>
        <source>Only a part has been added</source>
        <translation>S-a adăugat doar o parte</translation>
    </message>
    <message>
        <source>Bring the file in again to add the rest.</source>
        <translation>Adu fișierul din nou ca să adaugi restul.</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Se adaugă</translation>
    </message>
    <message>
        <source>The cause: {cause}.</source>
        <translation>Cauza: {cause}.</translation>
    </message>
    <message>
        <source>This puzzle is damaged, and has been set aside</source>
        <translation>Exercițiul e stricat și a fost pus deoparte</translation>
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
        <source>They have been left as they are. Matches shows each one with its cause.</source>
        <translation>Fișierele au rămas neatinse. La Partide le vezi pe toate, fiecare cu cauza ei.</translation>
    </message>
    <message numerus="yes">
        <source>%n saved match(es) could not be opened</source>
        <translation>
            <numerusform>O partidă salvată nu a putut fi deschisă</numerusform>
            <numerusform>%n partide salvate nu au putut fi deschise</numerusform>
            <numerusform>%n de partide salvate nu au putut fi deschise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) not saved</source>
        <translation>
            <numerusform>O partidă nesalvată</numerusform>
            <numerusform>%n partide nesalvate</numerusform>
            <numerusform>%n de partide nesalvate</numerusform>
        </translation>
    </message>
    <message>
        <source>Rentz cannot write to its folder, so quitting would lose moves. Save the match in another place, and bring it back later with Import, under Matches.</source>
        <translation>Rentz nu poate scrie în dosarul său, așa că, dacă ieși, se pierd mutări. Salvează partida în alt loc și adu-o înapoi mai târziu cu Importă, de la Partide.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ieși fără să salvezi</translation>
    </message>
    <message>
        <source>You have played on from this file</source>
        <translation>Ai jucat mai departe de la acest fișier</translation>
    </message>
    <message>
        <source>Go on from where you stopped, or begin a second match from where the file stands.</source>
        <translation>Continuă de unde ai rămas sau începe o a doua partidă de unde a rămas fișierul.</translation>
    </message>
    <message>
        <source>Begin a second match</source>
        <translation>Începe a doua partidă</translation>
    </message>
    <message>
        <source>A match was rescued</source>
        <translation>O partidă a fost recuperată</translation>
    </message>
    <message>
        <source>Rentz could not save this match before it had to end, so it kept a copy elsewhere.</source>
        <translation>Rentz n-a putut salva partida înainte să se închidă, așa că a păstrat o copie în alt loc.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Adu-o înapoi</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nu acum</translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation>Șterge copia</translation>
    </message>
    <message>
        <source>Is this match open on another computer?</source>
        <translation>Partida este deschisă pe alt calculator?</translation>
    </message>
    <message>
        <source>It was last opened on {computer}. If it is still being played there, leave it there first. If this folder was only copied from there, you can go on.</source>
        <translation>Ultima dată a fost deschisă pe {computer}. Dacă încă se joacă acolo, ieși mai întâi din ea. Dacă dosarul a fost doar copiat de acolo, poți continua.</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Continuă aici</translation>
    </message>
    <message>
        <source>This match is open elsewhere</source>
        <translation>Partida e deschisă în altă parte</translation>
    </message>
    <message>
        <source>Another running Rentz has it. Leave it there first, so that no move is overwritten.</source>
        <translation>O folosește un alt Rentz pornit. Ieși mai întâi din ea acolo, ca să nu se piardă nicio mutare.</translation>
    </message>
    <message>
        <source>Play a copy</source>
        <translation>Joacă o copie</translation>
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
            <numerusform>o rundă</numerusform>
            <numerusform>%n runde</numerusform>
            <numerusform>%n de runde</numerusform>
        </translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nesalvată</translation>
    </message>
    <message>
        <source>Round and chooser</source>
        <translation>Runda și cine a ales</translation>
    </message>
    <message>
        <source>{name} picked {contract} blind</source>
        <translation>{name} a ales {contract} pe nevăzute</translation>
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
        <source>Contract</source>
        <translation>Joc</translation>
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
        <translation>{name} alege {contract} pe nevăzute</translation>
    </message>
    <message>
        <source>“{label}”</source>
        <translation>„{label}”</translation>
    </message>
    <message>
        <source>Pick {contract} blind</source>
        <translation>Alege {contract} pe nevăzute</translation>
    </message>
    <message>
        <source>{name} plays {card}</source>
        <translation>{name} dă {card}</translation>
    </message>
    <message>
        <source>{name} picks {contract}</source>
        <translation>{name} alege {contract}</translation>
    </message>
    <message>
        <source>{name} agrees to play</source>
        <translation>{name} joacă, nu refuză</translation>
    </message>
    <message>
        <source>{name} refuses</source>
        <translation>{name} refuză</translation>
    </message>
    <message>
        <source>{name} ends the turn</source>
        <translation>{name} se oprește</translation>
    </message>
    <message>
        <source>Better: {card}.</source>
        <translation>Era mai bine să dai {card}.</translation>
    </message>
    <message>
        <source>Better: {contract}.</source>
        <translation>Era mai bine să alegi {contract}.</translation>
    </message>
    <message>
        <source>It was better to pick {contract} blind.</source>
        <translation>Era mai bine să alegi {contract} pe nevăzute.</translation>
    </message>
    <message>
        <source>It was better to look first.</source>
        <translation>Era mai bine să te uiți întâi în cărți.</translation>
    </message>
    <message>
        <source>It was better to play.</source>
        <translation>Era mai bine să joci.</translation>
    </message>
    <message>
        <source>It was better to refuse.</source>
        <translation>Era mai bine să refuzi.</translation>
    </message>
    <message>
        <source>It was better to end the turn.</source>
        <translation>Era mai bine să te oprești.</translation>
    </message>
    <message>
        <source>{action} may be better by about {points}, but the coach is not sure.</source>
        <translation>Poate că {action} aduce cam {points} în plus, dar antrenorul nu e sigur.</translation>
    </message>
    <message>
        <source>Chosen: {played}.</source>
        <translation>Ai ales {played}.</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} dă {card}</translation>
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
        <source>The columns: {columns}</source>
        <translation>Coloanele: {columns}</translation>
    </message>
    <message>
        <source>This trick: {plays}</source>
        <translation>Levata de acum: {plays}</translation>
    </message>
    <message>
        <source>No card is on the table</source>
        <translation>Nu este nicio carte pe masă</translation>
    </message>
    <message>
        <source>{suit} from {low} to {high}</source>
        <translation>{suit}, de la {low} la {high}</translation>
    </message>
    <message>
        <source>{name}, your turn</source>
        <translation>La rând: {name}</translation>
    </message>
    <message>
        <source>{name} refuses {contract}</source>
        <translation>{name} refuză jocul {contract}</translation>
    </message>
    <message>
        <source>The contract was refused, so these are new cards.</source>
        <translation>Jocul a fost refuzat, așa că s-au împărțit alte cărți.</translation>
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
        <translation>Trebuie să răspunzi la culoare: dă {suit}.</translation>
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
        <translation>S-a încheiat mai devreme: popa a fost luat în levata {trick}.</translation>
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
        <translation>Cum se iau levatele</translation>
    </message>
    <message>
        <source>Picking well</source>
        <translation>Cum alegi bine</translation>
    </message>
    <message>
        <source>Match the contract to your cards</source>
        <translation>Alege jocul după cărți</translation>
    </message>
    <message>
        <source>You pick each contract once in a match. These cards will take nearly every trick. Where does that pay best?</source>
        <translation>Alegi fiecare joc o singură dată pe partidă. Cărțile astea iau aproape toate levatele. Unde câștigi cel mai mult cu ele?</translation>
    </message>
    <message>
        <source>High cards take tricks, and only Totals Plus rewards that.</source>
        <translation>Cărțile mari iau levate, iar asta aduce puncte doar la Totale plus.</translation>
    </message>
    <message>
        <source>With high cards, pick Totals Plus.</source>
        <translation>Cu cărți mari, alege Totale plus.</translation>
    </message>
    <message>
        <source>These cards need never take a trick. Use them for the contract that you fear most.</source>
        <translation>Cu aceste cărți poți să nu iei nicio levată. Folosește-le la jocul de care te temi cel mai tare.</translation>
    </message>
    <message>
        <source>So safe a hand is rare. Spend it on the contract in which the most can be lost.</source>
        <translation>O mână atât de sigură vine rar. Folosește-o la jocul unde se poate pierde cel mai mult.</translation>
    </message>
    <message>
        <source>With low cards, pick Totals Minus. With a poor hand, use up a cheap contract, such as Tricks.</source>
        <translation>Cu cărți mici, alege Totale minus. Cu o mână proastă, scapă de un joc ieftin, cum sunt Levatele.</translation>
    </message>
    <message>
        <source>Refusing Rentz</source>
        <translation>Refuzul Rentzului</translation>
    </message>
    <message>
        <source>When to ask for new cards</source>
        <translation>Când ceri alte cărți</translation>
    </message>
    <message>
        <source>Your six ends must wait for all the other cards, so you would almost surely be last.</source>
        <translation>Cele șase capete ale tale așteaptă după toate celelalte cărți, așa că ai ieși aproape sigur pe ultimul loc.</translation>
    </message>
    <message>
        <source>After a refusal nobody scores. The cards are dealt again, and the same player picks afresh.</source>
        <translation>După un refuz nu se dau puncte. Cărțile se împart din nou și același jucător alege iar.</translation>
    </message>
    <message>
        <source>Neve</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Picking blind doubles the round</source>
        <translation>Alegi pe nevăzute și runda se dublează</translation>
    </message>
    <message>
        <source>Some tables let you pick before you look, which doubles all scores. You still have Totals Minus and Plus to place. Play safe.</source>
        <translation>La unele mese poți alege înainte să te uiți, iar punctele se dublează. Mai ai de ales Totale minus și plus. Mergi la sigur.</translation>
    </message>
    <message>
        <source>Blind, you cannot match the contract to your cards, and a bad guess costs double.</source>
        <translation>Pe nevăzute nu poți alege jocul după cărți, iar o alegere proastă costă dublu.</translation>
    </message>
    <message>
        <source>Now you can see which of the two fits your cards.</source>
        <translation>Acum vezi care dintre cele două se potrivește cu cărțile tale.</translation>
    </message>
    <message>
        <source>With these aces and kings you would take nearly every penalty.</source>
        <translation>Cu așii și popii ăștia ai lua aproape tot ce costă.</translation>
    </message>
    <message>
        <source>Looking first is usually worth more than doubling.</source>
        <translation>De obicei, câștigi mai mult dacă te uiți în cărți decât dacă dublezi.</translation>
    </message>
    <message>
        <source>Suppose that you are far behind, with only Totals Plus left. Looking cannot change your pick, so double it.</source>
        <translation>Să zicem că ai rămas mult în urmă și mai ai doar Totale plus. Oricum nu ai altceva de ales, așa că dublează.</translation>
    </message>
    <message>
        <source>Once you have looked it is too late, and a plain round will not close the gap.</source>
        <translation>După ce te-ai uitat e prea târziu, iar cu o rundă simplă nu-i ajungi din urmă.</translation>
    </message>
    <message>
        <source>Neve doubles everyone’s score. It is for when you need a big swing.</source>
        <translation>Pe nevăzute se dublează punctele tuturor. Merită când trebuie să răstorni scorul.</translation>
    </message>
    <message>
        <source>Final points</source>
        <translation>Puncte finale</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when everyone has picked %n contract(s).</source>
        <translation>
            <numerusform>Partida se încheie când fiecare a ales câte un joc.</numerusform>
            <numerusform>Partida se încheie când fiecare a ales câte %n jocuri.</numerusform>
            <numerusform>Partida se încheie când fiecare a ales câte %n de jocuri.</numerusform>
        </translation>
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
        <source>Play runs clockwise.</source>
        <translation>Se joacă în sensul acelor de ceasornic.</translation>
    </message>
    <message>
        <source>Play runs anticlockwise.</source>
        <translation>Se joacă în sens invers acelor de ceasornic.</translation>
    </message>
    <message>
        <source>After each round, the next player chooses.</source>
        <translation>După fiecare rundă alege următorul.</translation>
    </message>
    <message>
        <source>A chooser makes all their picks in a row, and then the next player does.</source>
        <translation>Fiecare își alege toate jocurile, unul după altul, apoi vine următorul.</translation>
    </message>
    <message>
        <source>In each round one player is the chooser, who picks a contract and plays first. Nobody may pick the same contract twice.</source>
        <translation>În fiecare rundă, unul dintre jucători alege jocul și pune prima carte. Nimeni nu poate alege același joc de două ori.</translation>
    </message>
    <message>
        <source>Most contracts are played in tricks. The leader plays any card. The others must follow with the same suit if they can, and otherwise play any card.</source>
        <translation>Cele mai multe jocuri sunt cu levate. Cine deschide dă orice carte. Ceilalți trebuie să răspundă la culoare, iar dacă nu o au, dau ce vor.</translation>
    </message>
    <message>
        <source>What counts: {prices}. That makes {total} in all.</source>
        <translation>Ce se numără: {prices}. Cu totul fac {total}.</translation>
    </message>
    <message>
        <source>A card that belongs to two of them counts for both.</source>
        <translation>O carte care intră în două locuri se numără la amândouă.</translation>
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
        <source>It cannot be refused at this table.</source>
        <translation>La această masă nu se poate refuza.</translation>
    </message>
    <message>
        <source>Aces and {lowest}s are the ends. Whoever holds {ends} or more ends may refuse before a card is laid. The cards are then dealt again, and the same chooser picks afresh.</source>
        <translation>Așii și cărțile de {lowest} sunt capete. Cine are cel puțin {ends} capete poate refuza, până să se pună prima carte. Atunci cărțile se împart din nou și același jucător alege iar.</translation>
    </message>
    <message>
        <source>The chooser may refuse too, unless the pick was blind.</source>
        <translation>Poate refuza și cine a ales, dacă nu a ales pe nevăzute.</translation>
    </message>
    <message>
        <source>The chooser may not refuse.</source>
        <translation>Cine a ales nu poate refuza.</translation>
    </message>
    <message>
        <source>At a table with neve, the chooser may pick a contract blind, before seeing any card. After a look, it is too late.</source>
        <translation>Unde se joacă pe neve, poți alege jocul pe nevăzute, înainte să vezi vreo carte. După ce te-ai uitat, e prea târziu.</translation>
    </message>
    <message>
        <source>The scores of that round count as usual.</source>
        <translation>Punctele din acea rundă se socotesc ca de obicei.</translation>
    </message>
    <message>
        <source>Everyone’s score in that round is doubled.</source>
        <translation>În acea rundă, punctele tuturor se dublează.</translation>
    </message>
    <message>
        <source>Everyone’s score in that round is multiplied by {factor}.</source>
        <translation>În acea rundă, punctele tuturor se înmulțesc cu {factor}.</translation>
    </message>
    <message numerus="yes">
        <source>The table may refuse %n time(s) in one round.</source>
        <translation>
            <numerusform>Într-o rundă se poate refuza o singură dată, la toată masa.</numerusform>
            <numerusform>Într-o rundă se poate refuza de %n ori, la toată masa.</numerusform>
            <numerusform>Într-o rundă se poate refuza de %n de ori, la toată masa.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seats} players use {cards} cards, from the {lowest} up to the ace, and everyone gets {each}. Aces are high, and there are no trumps.</source>
        <translation>În {seats} jucători se folosesc cărțile de la {lowest} la as, {cards} în total, și fiecare primește {each}. Asul este cel mai mare și nu există atu.</translation>
    </message>
    <message>
        <source>The last trick is the one that empties the hands.</source>
        <translation>Ultima levată este cea după care nu mai rămân cărți în mână.</translation>
    </message>
    <message>
        <source>Every trick is played.</source>
        <translation>Se joacă toate levatele.</translation>
    </message>
    <message>
        <source>Neve is switched on when a match is set up.</source>
        <translation>Alegerea pe nevăzute se activează când pregătești o partidă nouă.</translation>
    </message>
    <message>
        <source>At this table, every pick must be blind.</source>
        <translation>La această masă, toate jocurile se aleg pe nevăzute.</translation>
    </message>
    <message numerus="yes">
        <source>Each player may choose to pick blind %n time(s).</source>
        <translation>
            <numerusform>Fiecare are voie să aleagă pe nevăzute o singură dată.</numerusform>
            <numerusform>Fiecare are voie să aleagă pe nevăzute de %n ori.</numerusform>
            <numerusform>Fiecare are voie să aleagă pe nevăzute de %n de ori.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player’s last pick must be blind.</source>
        <translation>Fiecare trebuie să-și aleagă ultimul joc pe nevăzute.</translation>
    </message>
    <message>
        <source>A last contract cannot be picked blind.</source>
        <translation>Ultimul joc rămas nu se poate alege pe nevăzute.</translation>
    </message>
    <message>
        <source>Equal totals get equal points. They are points, never money.</source>
        <translation>La totaluri egale se dau puncte egale. Sunt doar puncte, niciodată bani.</translation>
    </message>
    <message>
        <source>There is no stake, so the totals decide the places.</source>
        <translation>Nu se joacă pe miză, așa că locurile se dau după totaluri.</translation>
    </message>
    <message>
        <source>The stake of {stake} times {seats} players is {prize}. The highest total gets +{prize}, the lowest gets −{prize}, and the others lie on a straight line between them.</source>
        <translation>Miza ({stake}) ori numărul de jucători ({seats}) face {prize}. Cel mai mare total primește +{prize}, cel mai mic −{prize}, iar celelalte se așază proporțional între ele.</translation>
    </message>
    <message>
        <source>Seven contracts. One king to fear.</source>
        <translation>Șapte jocuri. Un popă de temut.</translation>
    </message>
    <message>
        <source>Match report</source>
        <translation>Bilanțul partidei</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jucător</translation>
    </message>
    <message>
        <source>Play these deals again</source>
        <translation>Joacă iar aceleași cărți</translation>
    </message>
    <message>
        <source>The costliest moments</source>
        <translation>Cele mai costisitoare greșeli</translation>
    </message>
    <message>
        <source>Review a round</source>
        <translation>Analizează o rundă</translation>
    </message>
    <message>
        <source>Rounds analysed: {done} of {count}</source>
        <translation>Runde analizate: {done} din {count}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuă</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Oprește</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Nicio greșeală.</translation>
    </message>
    <message>
        <source>Your total</source>
        <translation>Totalul tău</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>Jucată de calculator</translation>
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
        <source>Short lessons that you play</source>
        <translation>Lecții scurte, în care joci tu</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partide</translation>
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
        <source>Rename or merge this player</source>
        <translation>Schimbă numele sau unește jucători</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nume</translation>
    </message>
    <message>
        <source>The same person as</source>
        <translation>E aceeași persoană cu</translation>
    </message>
    <message>
        <source>Nobody else</source>
        <translation>Nimeni altcineva</translation>
    </message>
    <message>
        <source>Has also played as</source>
        <translation>A mai jucat și ca</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>E altcineva</translation>
    </message>
    <message>
        <source>Statistics, the rating and puzzles follow the player. Saved matches do not change.</source>
        <translation>Jucătorul își păstrează statisticile, ratingul și exercițiile. Partidele salvate nu se schimbă.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Mai încearcă</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lecția următoare</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bravo</translation>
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
        <translation>Jocurile care se joacă</translation>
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
        <translation>Nu mai joci</translation>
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
        <translation>După capătul mic se stă o tură</translation>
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
        <translation>Și ultimul joc se poate alege pe nevăzute</translation>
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
        <source>Tick at least one contract.</source>
        <translation>Bifează cel puțin un joc.</translation>
    </message>
    <message>
        <source>Each Totals must add up at least one contract.</source>
        <translation>Totalele trebuie să cuprindă cel puțin un joc.</translation>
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
        <translation>Neterminate</translation>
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
        <source>This match is in the list already.</source>
        <translation>Partida este deja în listă.</translation>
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
        <source>Export the score sheet</source>
        <translation>Exportă foaia de scor</translation>
    </message>
    <message>
        <source>To send to the family, or to keep count.</source>
        <translation>Ca s-o trimiți familiei sau ca să ții socoteala.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagine</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Foaie de calcul</translation>
    </message>
    <message>
        <source>The score sheet could not be exported</source>
        <translation>Foaia de scor nu a putut fi exportată</translation>
    </message>
    <message>
        <source>{file} has been written.</source>
        <translation>Fișierul {file} a fost salvat.</translation>
    </message>
    <message>
        <source>There is no match here.</source>
        <translation>Aici nu este nicio partidă.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuă</translation>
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
        <source>Something went wrong</source>
        <translation>Ceva n-a mers bine</translation>
    </message>
    <message>
        <source>This is a fault in Rentz. The details are in the file below; nothing has been sent anywhere.</source>
        <translation>Este o eroare a programului. Detaliile sunt în fișierul de mai jos; nu s-a trimis nimic nicăieri.</translation>
    </message>
    <message>
        <source>Export for a bug report…</source>
        <translation>Exportă pentru a semnala eroarea…</translation>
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
        <source>Penalty or bonus</source>
        <translation>Penalizare sau bonus</translation>
    </message>
    <message>
        <source>Names and seats</source>
        <translation>Nume și locuri</translation>
    </message>
    <message>
        <source>Someone takes over</source>
        <translation>Altcineva preia un loc</translation>
    </message>
    <message>
        <source>A guest joins or leaves</source>
        <translation>Vine sau pleacă un musafir</translation>
    </message>
    <message>
        <source>Rules and length</source>
        <translation>Reguli și durată</translation>
    </message>
    <message>
        <source>Change rules or length</source>
        <translation>Schimbă regulile sau durata</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>a finished pad</comment>
        <translation>Jucăm mai departe</translation>
    </message>
    <message>
        <source>The whole evening</source>
        <translation>Toată seara</translation>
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
        <source>Back to the sheet</source>
        <translation>Înapoi la foaie</translation>
    </message>
    <message>
        <source>The pad is saved after every round.</source>
        <translation>Carnetul se salvează după fiecare rundă.</translation>
    </message>
    <message>
        <source>This match is not saved.</source>
        <translation>Partida nu este salvată.</translation>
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
        <source>Save elsewhere…</source>
        <translation>Salvează în alt loc…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanșa</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bilanț</translation>
    </message>
    <message>
        <source>Mistakes: {count}</source>
        <translation>Greșeli: {count}</translation>
    </message>
    <message>
        <source>Previous round (Page Up)</source>
        <translation>Runda anterioară (Page Up)</translation>
    </message>
    <message>
        <source>Step back (←)</source>
        <translation>Un pas înapoi (←)</translation>
    </message>
    <message>
        <source>Step forward (→)</source>
        <translation>Un pas înainte (→)</translation>
    </message>
    <message>
        <source>Next round (Page Down)</source>
        <translation>Runda următoare (Page Down)</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} ia levata.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiză</translation>
    </message>
    <message>
        <source>There was no other choice.</source>
        <translation>Nu era nimic de ales.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Se analizează…</translation>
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
        <source>Name of player {number}</source>
        <translation>Numele jucătorului {number}</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mută mai sus</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mută mai jos</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Pleacă</translation>
    </message>
    <message>
        <source>Someone joins</source>
        <translation>Mai vine cineva</translation>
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
        <translation>Jucați la același ecran: cărțile fiecăruia stau acoperite până le cere.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Mică</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normală</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Mare</translation>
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
        <translation>Automat</translation>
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
        <translation>Trefla albastră, caroul portocaliu</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mai puține animații</translation>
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
        <translation>Singura carte posibilă se joacă singură</translation>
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
        <source>Move to a new computer…</source>
        <translation>Mută pe alt calculator…</translation>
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
        <translation>Câte jocuri alege fiecare</translation>
    </message>
    <message>
        <source>Rounds in all</source>
        <translation>Runde în total</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Miza</translation>
    </message>
    <message>
        <source>Cards each</source>
        <translation>Câte cărți de jucător</translation>
    </message>
    <message>
        <source>Contracts and points…</source>
        <translation>Jocuri și puncte…</translation>
    </message>
    <message>
        <source>These rules do not fit: {cause}.</source>
        <translation>Regulile acestea nu se potrivesc: {cause}.</translation>
    </message>
    <message>
        <source>The rules of this pad</source>
        <translation>Regulile acestui carnet</translation>
    </message>
    <message>
        <source>Change the written scores?</source>
        <translation>Schimbi scorurile scrise?</translation>
    </message>
    <message>
        <source>Under the new rules, these rounds would score otherwise.</source>
        <translation>După regulile noi, rundele acestea ar avea alt scor.</translation>
    </message>
    <message>
        <source>Only from now on</source>
        <translation>Doar de acum înainte</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Schimbă-le</translation>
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
            <numerusform>o carte</numerusform>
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
        <source>The computer can look after a seat while its player is away, and give it back. That player’s result then counts as played with help.</source>
        <translation>Calculatorul poate ține locul cuiva cât lipsește, apoi i-l dă înapoi. Rezultatul acelui jucător se socotește atunci „cu ajutor”.</translation>
    </message>
    <message>
        <source>This opens another hand of the present deal, so the match will count as played with help for everyone. To avoid that, wait for the result of this round.</source>
        <translation>Așa se văd și cărțile altui jucător din runda aceasta, deci partida se va socoti „cu ajutor” pentru toți. Dacă nu vrei asta, așteaptă rezultatul rundei.</translation>
    </message>
    <message>
        <source>Finish early?</source>
        <translation>Încheiem mai devreme?</translation>
    </message>
    <message>
        <source>The match will end after round {last}, when everyone has picked equally often.</source>
        <translation>Partida se va încheia după runda {last}, ca fiecare să aleagă de același număr de ori.</translation>
    </message>
    <message>
        <source>Somebody at the screen has said no to the undo.</source>
        <translation>Cineva de la ecran nu e de acord cu anularea.</translation>
    </message>
    <message>
        <source>{name} has said no to the undo.</source>
        <translation>{name} nu e de acord cu anularea.</translation>
    </message>
    <message>
        <source>A phone asks for this seat, and would see its cards. Say yes only if {name} asked.</source>
        <translation>Un telefon cere locul acesta și i-ar vedea cărțile. Spune da numai dacă l-a cerut chiar {name}.</translation>
    </message>
    <message>
        <source>Is this {name}’s phone?</source>
        <translation>Pe telefonul acesta joacă {name}?</translation>
    </message>
    <message>
        <source>Yes, give it the cards</source>
        <translation>Da, dă-i cărțile</translation>
    </message>
    <message>
        <source>Somebody at the screen would like an undo.</source>
        <translation>Cineva de la ecran cere o anulare.</translation>
    </message>
    <message>
        <source>{name} would like an undo.</source>
        <translation>{name} cere o anulare.</translation>
    </message>
    <message>
        <source>{name} would take back {card}.</source>
        <translation>{name} și-ar lua înapoi {card}.</translation>
    </message>
    <message>
        <source>{name} would decide again.</source>
        <translation>{name} ar hotărî din nou.</translation>
    </message>
    <message>
        <source>{name} would pick again.</source>
        <translation>{name} ar alege din nou jocul.</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>De acord</translation>
    </message>
    <message>
        <source>Windows may now ask whether Rentz may use the network. Allow it, for both private and public networks, or no phone can join.</source>
        <translation>Windows poate să întrebe acum dacă Rentz are voie în rețea. Dă-i voie, și în rețele private, și în cele publice, altfel nu poate intra niciun telefon.</translation>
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
        <source>Sounds on or off</source>
        <translation>Pornește sau oprește sunetele</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ieșire</translation>
    </message>
    <message>
        <source>Select a card, a contract or an answer</source>
        <translation>Alege o carte, un joc sau un răspuns</translation>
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
        <source>Choose that contract or name, or enter that count</source>
        <translation>Alege jocul sau numele acela, ori trece numărul</translation>
    </message>
    <message>
        <source>Go to another player</source>
        <translation>Mergi la alt jucător</translation>
    </message>
    <message>
        <source>Change a count by one; in Totals, go to another column</source>
        <translation>Schimbă numărul cu unu; la Totale, mergi la altă coloană</translation>
    </message>
    <message>
        <source>In Totals, change a count by one</source>
        <translation>La Totale, schimbă numărul cu unu</translation>
    </message>
    <message>
        <source>Choose the selected name</source>
        <translation>Alege numele selectat</translation>
    </message>
    <message>
        <source>Write the round down, or correct the selected one</source>
        <translation>Scrie runda sau corecteaz-o pe cea selectată</translation>
    </message>
    <message>
        <source>Switch the blind pick on or off</source>
        <translation>Pune sau scoate alegerea pe nevăzute</translation>
    </message>
    <message>
        <source>Type the points, or have them worked out</source>
        <translation>Scrie punctele de mână sau calculează-le automat</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Ce are {name} în mână</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Lipsește</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>Cerută</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Cea mai mare</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>A luat</translation>
    </message>
    <message>
        <source>{name} is to play</source>
        <translation>La rând: {name}</translation>
    </message>
    <message>
        <source>{name} is checking whether to refuse</source>
        <translation>{name} vede dacă refuză</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Tu începi</translation>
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
        <source>First, everyone checks whether they may refuse {contract}.</source>
        <translation>Mai întâi, fiecare se uită dacă poate refuza jocul {contract}.</translation>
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
        <translation>Retrage cartea</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nu se poate juca</translation>
    </message>
    <message>
        <source>Once more to play</source>
        <translation>Mai apasă o dată</translation>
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
        <translation>Alege un joc</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Pe plus</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Pe minus</translation>
    </message>
    <message>
        <source>Not blind after all</source>
        <translation>Totuși, mă uit în cărți</translation>
    </message>
    <message>
        <source>What the others have left</source>
        <translation>Ce le-a rămas celorlalți</translation>
    </message>
    <message>
        <source>Back to the contracts</source>
        <translation>Înapoi la jocuri</translation>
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
        <comment>who has picked</comment>
        <translation>A ales</translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation>Alege</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>o levată</numerusform>
            <numerusform>%n levate</numerusform>
            <numerusform>%n de levate</numerusform>
        </translation>
    </message>
    <message>
        <source>Chooser: {name}</source>
        <translation>Alege: {name}</translation>
    </message>
    <message>
        <source>this round {points}</source>
        <translation>în runda asta {points}</translation>
    </message>
    <message>
        <source>total {points}</source>
        <translation>în total {points}</translation>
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
        <translation>La rând: {name}
Alegi pe nevăzute?</translation>
    </message>
    <message>
        <source>Pick before you see your cards, and everyone’s score this round is doubled.</source>
        <translation>Dacă alegi înainte să-ți vezi cărțile, punctele tuturor din această rundă se dublează.</translation>
    </message>
    <message>
        <source>Pick before you see your cards. The scores count as usual.</source>
        <translation>Alegi înainte să-ți vezi cărțile. Punctele se socotesc ca de obicei.</translation>
    </message>
    <message>
        <source>Pick before you see your cards, and every score is multiplied by {factor}.</source>
        <translation>Dacă alegi înainte să-ți vezi cărțile, punctele tuturor se înmulțesc cu {factor}.</translation>
    </message>
    <message>
        <source>Pick blind ×{factor}</source>
        <translation>Pe nevăzute ×{factor}</translation>
    </message>
    <message>
        <source>Look at my cards</source>
        <translation>Mă uit în cărți</translation>
    </message>
    <message>
        <source>Will you pick blind?</source>
        <translation>Alegi pe nevăzute?</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and nines.</source>
        <translation>
            <numerusform>Ai un capăt (as sau nouar).</numerusform>
            <numerusform>Ai %n capete (ași și nouari).</numerusform>
            <numerusform>Ai %n de capete (ași și nouari).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and sevens.</source>
        <translation>
            <numerusform>Ai un capăt (as sau șeptar).</numerusform>
            <numerusform>Ai %n capete (ași și șeptari).</numerusform>
            <numerusform>Ai %n de capete (ași și șeptari).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and fives.</source>
        <translation>
            <numerusform>Ai un capăt (as sau cinciar).</numerusform>
            <numerusform>Ai %n capete (ași și cinciari).</numerusform>
            <numerusform>Ai %n de capete (ași și cinciari).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n end(s): aces and threes.</source>
        <translation>
            <numerusform>Ai un capăt (as sau treiar).</numerusform>
            <numerusform>Ai %n capete (ași și treiari).</numerusform>
            <numerusform>Ai %n de capete (ași și treiari).</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract is {contract}</source>
        <translation>Se joacă {contract}</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Joc</translation>
    </message>
    <message>
        <source>{name}, will you refuse {contract}?</source>
        <translation>La rând: {name}
Refuzi jocul {contract}?</translation>
    </message>
    <message>
        <source>Refuse {contract}?</source>
        <translation>Refuzi jocul {contract}?</translation>
    </message>
    <message>
        <source>With {ends} or more you may refuse, and the cards are dealt again.</source>
        <translation>Cu cel puțin {ends} poți refuza, iar cărțile se împart din nou.</translation>
    </message>
    <message>
        <source>{name}, the contract is {contract}</source>
        <translation>La rând: {name}
Se joacă {contract}</translation>
    </message>
    <message>
        <source>Neve: every score counts ×{factor}</source>
        <translation>Pe nevăzute: toate punctele se socotesc ×{factor}</translation>
    </message>
    <message>
        <source>{contract} blind</source>
        <translation>{contract} pe nevăzute</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <translation>Dă {card}</translation>
    </message>
    <message>
        <source>Pick {contract}</source>
        <translation>Alege {contract}</translation>
    </message>
    <message>
        <source>Look at your cards</source>
        <translation>Uită-te în cărți</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuz</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Oprește-te</translation>
    </message>
    <message>
        <source>You have agreed to play.</source>
        <translation>Ai acceptat să joci.</translation>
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
            <numerusform>Ultimul loc, cu o carte în mână</numerusform>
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
            <numerusform>un joc de ales</numerusform>
            <numerusform>%n jocuri de ales</numerusform>
            <numerusform>%n de jocuri de ales</numerusform>
        </translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Altele…</translation>
    </message>
    <message>
        <source>Round {round}: {contract}</source>
        <translation>Runda {round}: {contract}</translation>
    </message>
    <message>
        <source>Write it anyway</source>
        <translation>Scrie oricum</translation>
    </message>
    <message>
        <source>It was picked blind, so the points count ×{factor}.</source>
        <translation>S-a ales pe nevăzute, așa că punctele se socotesc ×{factor}.</translation>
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
        <source>Looking for the table…</source>
        <translation>Se caută masa…</translation>
    </message>
    <message>
        <source>No connection to the table. Trying again…</source>
        <translation>S-a pierdut legătura cu masa. Încerc din nou…</translation>
    </message>
    <message>
        <source>Type the code from the screen</source>
        <translation>Scrie codul de pe ecran</translation>
    </message>
    <message>
        <source>That code was not accepted. Check it, or scan the picture instead.</source>
        <translation>Codul nu a mers. Mai uită-te o dată la el sau scanează imaginea.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Intră</translation>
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
        <source>I agree</source>
        <translation>De acord</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Yes, that is me</source>
        <translation>Da, eu sunt</translation>
    </message>
    <message>
        <source>Your cards will leave this phone. You can take the seat again.</source>
        <translation>Cărțile tale vor dispărea de pe telefonul acesta. Îți poți lua locul înapoi.</translation>
    </message>
    <message>
        <source>Tap it again to choose it</source>
        <translation>Mai atinge o dată ca să alegi</translation>
    </message>
    <message>
        <source>It is not your turn to play a card.</source>
        <translation>Nu e rândul tău să dai o carte.</translation>
    </message>
    <message>
        <source>That did not reach the table. Try again.</source>
        <translation>N-a ajuns la masă. Mai încearcă o dată.</translation>
    </message>
    <message>
        <source>That is not possible any more.</source>
        <translation>Acum nu se mai poate.</translation>
    </message>
    <message>
        <source>The table has closed. This page comes back when it opens again.</source>
        <translation>Masa s-a închis. Pagina revine singură când se redeschide.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Wait ten seconds, and try again.</source>
        <translation>S-au încercat prea multe coduri greșite. Așteaptă zece secunde și mai încearcă.</translation>
    </message>
    <message>
        <source>Give up this seat</source>
        <translation>Lasă locul</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Cărțile tale</translation>
    </message>
    <message>
        <source>Tap it again to play</source>
        <translation>Atinge-o iar ca s-o joci</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Citește regulile</translation>
    </message>
    <message>
        <source>{name}, choose a contract</source>
        <translation>La rând să aleagă: {name}</translation>
    </message>
    <message>
        <source>{name} chooses the contract</source>
        <translation>{name} alege jocul</translation>
    </message>
    <message>
        <source>×{factor} neve</source>
        <translation>×{factor} pe neve</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) still in</source>
        <translation>
            <numerusform>mai joacă unul</numerusform>
            <numerusform>mai joacă %n</numerusform>
            <numerusform>mai joacă %n</numerusform>
        </translation>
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
        <source>{field}: type a whole number from {low} to {high}.</source>
        <translation>{field}: scrie un număr întreg de la {low} la {high}.</translation>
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
        <translation>popa</translation>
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
        <translation>Jucător</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Începător</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Mediu</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Avansat</translation>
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
        <translation>Cu Whist și 10♣</translation>
    </message>
    <message>
        <source>Table of 200</source>
        <translation>Popa 200</translation>
    </message>
    <message>
        <source>King of Hearts</source>
        <translation>Popa de roșu</translation>
    </message>
    <message>
        <source>One card costs 100 points</source>
        <translation>O singură carte costă 100 de puncte</translation>
    </message>
    <message>
        <source>Your ace would take the trick, and the king with it.</source>
        <translation>Asul tău ar lua levata, cu popă cu tot.</translation>
    </message>
    <message>
        <source>Once the king is taken, nothing else scores, so the round ends.</source>
        <translation>După ce s-a luat popa nu mai contează nimic, așa că runda se încheie.</translation>
    </message>
    <message>
        <source>Now you hold the king yourself, and you have no clubs. This is your chance.</source>
        <translation>Acum popa e la tine și nu ai treflă. Asta e ocazia ta.</translation>
    </message>
    <message>
        <source>You may not get another chance. Throw the king into a trick that you cannot take.</source>
        <translation>Poate nu mai prinzi altă ocazie. Aruncă popa într-o levată pe care nu o poți lua.</translation>
    </message>
    <message>
        <source>A suit that you do not hold is the best way to be rid of a dangerous card.</source>
        <translation>De o carte periculoasă scapi cel mai ușor când se joacă o culoare pe care nu o ai.</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Each queen costs 25 points</source>
        <translation>Fiecare damă costă 25 de puncte</translation>
    </message>
    <message>
        <source>Each queen that you take costs 25 points. Ioana’s ace already wins this trick. What can you give her?</source>
        <translation>Fiecare damă luată costă 25 de puncte. Asul Ioanei ia oricum levata. Ce poți să-i dai?</translation>
    </message>
    <message>
        <source>That is safe now, but your queen could take a trick later. Under the ace it is safe too.</source>
        <translation>Acum nu pățești nimic, dar dama ta ar putea lua o levată mai târziu. Sub as scapi de ea.</translation>
    </message>
    <message>
        <source>Now a queen is on the table. Do not take it.</source>
        <translation>Acum e o damă pe masă. Nu o lua.</translation>
    </message>
    <message>
        <source>Your ace would take the trick, and the queen in it.</source>
        <translation>Asul tău ar lua levata, cu damă cu tot.</translation>
    </message>
    <message>
        <source>Drop your queens under kings and aces, and be careful with your own kings and aces.</source>
        <translation>Dă-ți damele sub popi și ași și ai grijă cu popii și așii tăi.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Carouri</translation>
    </message>
    <message>
        <source>Each diamond costs 20 points</source>
        <translation>Fiecare caro costă 20 de puncte</translation>
    </message>
    <message>
        <source>Each diamond that you take costs 20 points. Play your highest card that does not take this trick.</source>
        <translation>Fiecare caro luat costă 20 de puncte. Joacă cea mai mare carte care nu ia levata.</translation>
    </message>
    <message>
        <source>You hold no spades. Throw away the diamond that is most likely to take a trick.</source>
        <translation>Nu ai pică. Aruncă acel caro care ar lua cel mai ușor o levată.</translation>
    </message>
    <message>
        <source>Your A♦ would take any trick of diamonds. Be rid of it now.</source>
        <translation>A♦ ar lua orice levată de caro. Scapă de el acum.</translation>
    </message>
    <message>
        <source>Low diamonds protect you. High ones should go at the first chance.</source>
        <translation>Carourile mici te apără. De cele mari scapă cu prima ocazie.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Levate</translation>
    </message>
    <message>
        <source>Each trick costs 10 points</source>
        <translation>Fiecare levată costă 10 puncte</translation>
    </message>
    <message>
        <source>Each trick costs 10 points. Play your highest card that does not take this one.</source>
        <translation>Fiecare levată costă 10 puncte. Joacă cea mai mare carte care nu o ia pe aceasta.</translation>
    </message>
    <message>
        <source>You play last, and both your clubs would take this trick. Which is better spent?</source>
        <translation>Levata se încheie la tine și o iei cu oricare treflă. Pe care e mai bine s-o dai?</translation>
    </message>
    <message>
        <source>Stay under with as high a card as you can. If you must take the trick, use your highest.</source>
        <translation>Când poți, intră dedesubt cu o carte cât mai mare. Când iei oricum, ia cu cea mai mare.</translation>
    </message>
    <message>
        <source>You take the trick either way. Keep the queen, which can still stay under the king.</source>
        <translation>Iei levata oricum. Păstrează dama, care mai poate intra sub popă.</translation>
    </message>
    <message>
        <source>Whoever takes K♥ loses 100 points, and Ioana has risked it. Leave it with her.</source>
        <translation>Cine ia K♥ pierde 100 de puncte, iar Ioana a riscat. Lasă-i ei popa.</translation>
    </message>
    <message>
        <source>Totals Minus</source>
        <translation>Totale minus</translation>
    </message>
    <message>
        <source>All four penalties at once</source>
        <translation>Toate patru deodată</translation>
    </message>
    <message>
        <source>The king, queens, diamonds and tricks all cost points now. You hold no clubs: throw away your dearest card.</source>
        <translation>Acum costă și popa, și damele, și carourile, și levatele. Nu ai treflă: aruncă cartea care costă cel mai mult.</translation>
    </message>
    <message>
        <source>One card costs more than any other: K♥, at 100 points.</source>
        <translation>O carte costă mai mult decât oricare alta: K♥, 100 de puncte.</translation>
    </message>
    <message>
        <source>Clubs again. Which of your cards is the dearest now?</source>
        <translation>Iar treflă. Acum care dintre cărțile tale costă cel mai mult?</translation>
    </message>
    <message>
        <source>Q♦ is both a queen and a diamond, so it costs 25 and 20 together.</source>
        <translation>Q♦ e și damă, și caro, așa că te costă 25 și încă 20.</translation>
    </message>
    <message>
        <source>A single trick can be very costly here. Pick Totals Minus when your cards are low.</source>
        <translation>Aici o singură levată poate costa foarte mult. Alege Totale minus când ai cărți mici.</translation>
    </message>
    <message>
        <source>Totals Plus</source>
        <translation>Totale plus</translation>
    </message>
    <message>
        <source>The same points, but you win them</source>
        <translation>Aceleași puncte, dar le câștigi</translation>
    </message>
    <message>
        <source>Now all that you take is won, not lost. K♥ is worth 100 points, and it is on the table.</source>
        <translation>Acum tot ce iei se câștigă, nu se pierde. K♥ face 100 de puncte și e pe masă.</translation>
    </message>
    <message>
        <source>That leaves the king to Ioana. In this contract you want it.</source>
        <translation>Așa popa rămâne la Ioana. La acest joc îl vrei tu.</translation>
    </message>
    <message>
        <source>Each diamond is worth 20 points. Lead a card that is sure to bring some in.</source>
        <translation>Fiecare caro face 20 de puncte. Deschide cu o carte care îți aduce sigur câteva.</translation>
    </message>
    <message>
        <source>The others can beat that card. Nobody can beat an ace.</source>
        <translation>Ceilalți pot bate cartea asta. Asul nu-l bate nimeni.</translation>
    </message>
    <message>
        <source>Aces and kings, so dangerous elsewhere, earn the most in Totals Plus.</source>
        <translation>Așii și popii, atât de periculoși în rest, aduc cel mai mult la Totale plus.</translation>
    </message>
    <message>
        <source>You hold no other hearts, so that column would help only the others.</source>
        <translation>Nu mai ai nicio cupă, așa că acea coloană i-ar ajuta doar pe ceilalți.</translation>
    </message>
    <message>
        <source>A card fits next to one of its suit. An ace also gives you another move: lay it.</source>
        <translation>O carte se pune lângă vecina ei de aceeași culoare. Asul îți mai dă și o mutare: pune-l.</translation>
    </message>
    <message>
        <source>That fits too, but after the ace you can lay it in the same turn.</source>
        <translation>Se potrivește și ea, dar după as o poți pune în aceeași tură.</translation>
    </message>
    <message>
        <source>The lowest card of a suit makes the next player miss a turn. Lay it.</source>
        <translation>După cea mai mică carte a unei culori, următorul stă o tură. Pune-o.</translation>
    </message>
    <message>
        <source>You must lay a card if one fits, and pass if none does. The first to lay them all wins the most.</source>
        <translation>Dacă ai o carte potrivită, trebuie s-o pui; dacă nu, zici pas. Cine termină primul câștigă cel mai mult.</translation>
    </message>
    <message>
        <source>Whist</source>
        <translation>Whist</translation>
    </message>
    <message>
        <source>Ten of Clubs</source>
        <translation>Zece de treflă</translation>
    </message>
    <message>
        <source>Avoid taking the king</source>
        <translation>Ferește-te de popă</translation>
    </message>
    <message>
        <source>Keep your cards as long as you can</source>
        <translation>Rămâi cât mai mult cu cărți în mână</translation>
    </message>
    <message>
        <source>for last out</source>
        <translation>pentru ultimul</translation>
    </message>
    <message>
        <source>Ended early: the last card that scores was taken in trick {trick}.</source>
        <translation>S-a încheiat mai devreme: ultima carte care contează a fost luată în levata {trick}.</translation>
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
        <translation>Adună cât mai puțin</translation>
    </message>
    <message>
        <source>Take all that you can</source>
        <translation>Adună cât mai mult</translation>
    </message>
    <message>
        <source>Take as many tricks as you can</source>
        <translation>Fă cât mai multe levate</translation>
    </message>
    <message>
        <source>Take the ten of clubs</source>
        <translation>Prinde zecele de treflă</translation>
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
        <translation>pentru popă</translation>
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
        <translation>pentru 10♣</translation>
    </message>
    <message>
        <source>for first out</source>
        <translation>pentru primul</translation>
    </message>
    <message>
        <source>Round {current} of {rounds}</source>
        <translation>Runda {current} din {rounds}</translation>
    </message>
    <message>
        <source>Your first round</source>
        <translation>Prima ta rundă</translation>
    </message>
    <message>
        <source>For anyone new to card games</source>
        <translation>Pentru cine n-a mai jucat cărți</translation>
    </message>
    <message>
        <source>Ioana’s king took that trick, so she leads. You must play the suit that was led. Stay under her queen.</source>
        <translation>Popa Ioanei a luat levata, așa că ea deschide. Trebuie să dai culoarea cerută. Rămâi sub dama ei.</translation>
    </message>
    <message>
        <source>Both your clubs are under the queen. Play the higher, and save the lower for later.</source>
        <translation>Ambele trefle ale tale sunt sub damă. Joac-o pe cea mare și păstreaz-o pe cea mică.</translation>
    </message>
    <message>
        <source>Diamonds are led. Choose the card that does not take the trick.</source>
        <translation>S-a cerut caro. Alege cartea care nu ia levata.</translation>
    </message>
    <message>
        <source>Nothing beats an ace, so you would take the trick and lose 10 points.</source>
        <translation>Asul bate tot, așa că ai lua levata și ai pierde 10 puncte.</translation>
    </message>
    <message>
        <source>Hearts are led, and you hold only one. Play it: Ioana’s ace is higher.</source>
        <translation>S-a cerut cupă și ai doar una. Joac-o: asul Ioanei e mai mare.</translation>
    </message>
    <message>
        <source>Spades are led, and your only one is the ace. Sometimes you must take a trick.</source>
        <translation>S-a cerut pică și ai doar asul. Uneori n-ai încotro și iei levata.</translation>
    </message>
    <message>
        <source>You took the trick, so you lead, with any card. Choose one that the others must beat.</source>
        <translation>Ai luat levata, deci deschizi tu, cu ce carte vrei. Alege una pe care ceilalți trebuie s-o bată.</translation>
    </message>
    <message>
        <source>Nobody can beat your ace, so you would take another trick.</source>
        <translation>Asul tău nu-l bate nimeni, așa că ai mai lua o levată.</translation>
    </message>
    <message>
        <source>That was one round. Each round has a contract, which says what to avoid or to win. The highest total wins the match.</source>
        <translation>Asta a fost o rundă. Fiecare rundă are un joc, care spune de ce te ferești sau ce iei. Partida o câștigă totalul cel mai mare.</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>Răspunsul la culoare</translation>
    </message>
    <message>
        <source>What you may play, and who takes the trick</source>
        <translation>Ce ai voie să joci și cine ia levata</translation>
    </message>
    <message>
        <source>Ioana led a heart, so you must play a heart. Either will do: nobody has to play higher.</source>
        <translation>Ioana a deschis cu cupă, deci trebuie să dai cupă. E bună oricare: nu e obligatoriu să dai mai mare.</translation>
    </message>
    <message>
        <source>You hold no clubs, so you may play anything. Only a club can take this trick: throw away your ace.</source>
        <translation>Nu ai treflă, deci poți da orice. Levata o poate lua doar o treflă: aruncă asul.</translation>
    </message>
    <message>
        <source>That is allowed, but the ace is your most dangerous card, and here it cannot win.</source>
        <translation>Ai voie și așa, dar asul e cartea ta cea mai periculoasă, iar aici nu poate lua.</translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick. There are no trumps.</source>
        <translation>Levata o ia cea mai mare carte din culoarea cerută. Nu există atu.</translation>
    </message>
    <message>
        <source>Picking a contract</source>
        <translation>Alegerea jocului</translation>
    </message>
    <message>
        <source>Refusing</source>
        <translation>Refuzul</translation>
    </message>
    <message>
        <source>Picking blind</source>
        <translation>Pe nevăzute</translation>
    </message>
    <message>
        <source>Pick it to refuse it</source>
        <translation>Alege-l ca să-l refuzi</translation>
    </message>
    <message>
        <source>Where the chooser may refuse too, a hand full of ends is a way out. Pick the layout and refuse it. The cards are dealt again, and you pick from all the same contracts with a new hand.</source>
        <translation>Unde poate refuza și cine a ales, o mână plină de capete e o scăpare. Alege jocul și refuză-l. Cărțile se împart din nou, iar tu alegi dintre aceleași jocuri, cu altă mână.</translation>
    </message>
    <message>
        <source>With {cards} you may refuse {better}, and then pick again with a new hand.</source>
        <translation>Cu {cards} poți refuza jocul {better}, apoi alegi din nou, cu alte cărți.</translation>
    </message>
    <message>
        <source>A prize needs cards of its suit</source>
        <translation>Punctele se prind la culoare</translation>
    </message>
    <message>
        <source>Where a single card wins the points, high cards in the other suits count for little. What counts is its own suit: the cards above it, and enough others to wait until it falls.</source>
        <translation>Unde o singură carte aduce punctele, cărțile mari din celelalte culori contează puțin. Contează culoarea ei: cărțile de deasupra și destule altele ca să poți aștepta până cade.</translation>
    </message>
    <message>
        <source>With {cards} you have a good chance to take {card}.</source>
        <translation>Cu {cards} ai șanse bune să iei {card}.</translation>
    </message>
    <message>
        <source>You are too weak in {suit} to count on {card}, which is all that scores in {worse}.</source>
        <translation>Stai prea slab la {suit} ca să te bazezi pe {card}, iar la {worse} numai ea aduce puncte.</translation>
    </message>
    <message>
        <source>Winning contracts need high cards</source>
        <translation>Pe plus trebuie cărți mari</translation>
    </message>
    <message>
        <source>Aces, and kings with other cards beside them, take tricks. With several of them, pick a contract in which tricks win points. With few, leave it for a stronger hand.</source>
        <translation>Așii fac levate, la fel și popii care nu sunt singuri. Când ai mai mulți, alege un joc la care levatele aduc puncte. Când ai puțini, lasă-l pentru o mână mai tare.</translation>
    </message>
    <message>
        <source>In {better} you can win points with {cards}.</source>
        <translation>La {better} poți face puncte cu {cards}.</translation>
    </message>
    <message>
        <source>This hand has too few winners to take its share of the points in {worse}.</source>
        <translation>Mâna asta are prea puține cărți câștigătoare ca să-ți iei partea la {worse}.</translation>
    </message>
    <message>
        <source>A layout needs middle cards</source>
        <translation>Rentzul cere cărți de mijloc</translation>
    </message>
    <message>
        <source>In Rentz, cards near the opening rank fit early, and let you decide which suits open. Aces and very low cards wait for the others, unless you also hold the cards before them. Pick it when few of your cards have to wait.</source>
        <translation>La Rentz, cărțile apropiate de cea de deschidere se pun devreme și te lasă să hotărăști ce culori se deschid. Așii și cărțile foarte mici așteaptă după ceilalți, dacă nu ai și cărțile dinaintea lor. Alege-l când ai puține cărți care trebuie să aștepte.</translation>
    </message>
    <message>
        <source>In {better} you can lay {cards} early, and little has to wait for the others.</source>
        <translation>La {better} poți pune devreme {cards} și ai puțin de așteptat după ceilalți.</translation>
    </message>
    <message>
        <source>In {worse} you would wait long for the others to make room for {cards}.</source>
        <translation>La {worse} ai aștepta mult până fac ceilalți loc pentru {cards}.</translation>
    </message>
    <message>
        <source>Count your guards</source>
        <translation>Numără-ți gărzile</translation>
    </message>
    <message>
        <source>Where only a few cards cost points, you may take tricks freely, as long as those cards are not in them. A penalty card with lower ones of its suit beside it is fairly safe: you play those, and throw it when you cannot follow another suit.</source>
        <translation>Unde doar câteva cărți costă, poți lua levate liniștit, cât timp ele nu sunt înăuntru. O carte cu minus e destul de sigură dacă ai altele mai mici din culoarea ei: le dai pe acelea, iar pe ea o arunci când nu ai la altă culoare.</translation>
    </message>
    <message>
        <source>In {better}, your {card} is guarded by {cards}.</source>
        <translation>La {better}, ai {cards} ca gardă pentru {card}.</translation>
    </message>
    <message>
        <source>Penalty contracts need low cards</source>
        <translation>Pe minus trebuie cărți mici</translation>
    </message>
    <message>
        <source>For a penalty contract, look for low cards, above all in the suits that hold its penalties. With them you can stay under, and guard your high cards. Such a hand saves the most where the penalties are largest.</source>
        <translation>Pentru un joc cu minus, caută cărți mici, mai ales în culorile în care sunt cărțile care costă. Cu ele intri dedesubt și îți păzești cărțile mari. O asemenea mână te scutește cel mai mult acolo unde minusurile sunt cele mai mari.</translation>
    </message>
    <message>
        <source>With {cards} you can stay under, and keep clear of the penalties in {better}.</source>
        <translation>Cu {cards} intri dedesubt și te ferești de minusuri la {better}.</translation>
    </message>
    <message>
        <source>Look for your dangers before you pick</source>
        <translation>Vezi întâi ce te paște</translation>
    </message>
    <message>
        <source>For each penalty contract, ask which of your cards would take its penalties: a high penalty card, or a higher one of its suit, with few low cards beside it. Pick the contract in which your high cards do the least harm.</source>
        <translation>La fiecare joc cu minus, întreabă-te cu ce cărți ai lua minusurile: o carte mare care costă sau una mai mare din culoarea ei, cu puține mici alături. Alege jocul la care cărțile tale mari strică cel mai puțin.</translation>
    </message>
    <message>
        <source>In {worse} you would risk taking penalties with {cards}.</source>
        <translation>La {worse} ai risca să iei minusuri cu {cards}.</translation>
    </message>
    <message>
        <source>Save the big contracts for good hands</source>
        <translation>Jocurile mari, la mâini bune</translation>
    </message>
    <message>
        <source>You pick each contract only once, so a pick also decides what is left for your later hands. A good hand gains most where much is at stake. With an ordinary one, use up a small contract, even if a big one would score a little more now.</source>
        <translation>Fiecare joc se alege o singură dată, așa că hotărăști și ce îți rămâne pentru mâinile următoare. O mână bună câștigă cel mai mult unde sunt multe puncte în joc. Cu una obișnuită, scapă de un joc mic, chiar dacă la unul mare ai face acum ceva mai mult.</translation>
    </message>
    <message>
        <source>A good hand gains more in {worse} than in {better}, so keep it for one.</source>
        <translation>O mână bună aduce mai mult la {worse} decât la {better}, așa că așteaptă una.</translation>
    </message>
    <message>
        <source>Refuse when your ends are far</source>
        <translation>Refuză cu capetele departe</translation>
    </message>
    <message>
        <source>An end fits only after every card between it and the opening one. If the others hold those cards, they can keep you waiting until they are out. With several such ends, a new deal is nearly always better.</source>
        <translation>Un capăt se pune abia după toate cărțile dintre el și cea de deschidere. Dacă acelea sunt la ceilalți, te pot ține pe loc până termină ei. Cu mai multe asemenea capete, e aproape mereu mai bine să se împartă din nou.</translation>
    </message>
    <message>
        <source>You would wait long for the others to make room for {cards}.</source>
        <translation>Ai aștepta mult până fac ceilalți loc pentru {cards}.</translation>
    </message>
    <message>
        <source>Not every end is bad</source>
        <translation>Nu orice capăt e rău</translation>
    </message>
    <message>
        <source>Being allowed to refuse is no reason to. An end is quick to lay if you also hold the cards that lead to it. And in a layout where going out late pays, ends that wait for the others are just what you want.</source>
        <translation>Dacă ai voie să refuzi, nu înseamnă că trebuie. Un capăt se pune repede când ai și cărțile care duc la el. Iar unde e bine să termini cât mai târziu, capetele care așteaptă după ceilalți sunt tocmai ce îți trebuie.</translation>
    </message>
    <message>
        <source>With {cards} you open the way to your own ends.</source>
        <translation>Cu {cards} îți deschizi singur drumul spre capete.</translation>
    </message>
    <message>
        <source>Take a risk when you are behind</source>
        <translation>Riscă dacă ești în urmă</translation>
    </message>
    <message>
        <source>A blind pick multiplies a loss as much as a gain. When you are behind, another loss changes your place little, but a big gain can lift it. So that is the time to pick blind, and to pick a contract with much at stake.</source>
        <translation>Pe nevăzute se înmulțește pierderea la fel ca și câștigul. Când ești în urmă, încă o pierdere nu-ți schimbă mult locul, dar un câștig mare te poate ridica. Atunci e momentul să alegi pe nevăzute, și anume un joc cu multe puncte.</translation>
    </message>
    <message>
        <source>You are {count} behind {name}, and {better} can close more of that gap.</source>
        <translation>{name} are un avans de {count}, iar cu {better} poți recupera mai mult.</translation>
    </message>
    <message>
        <source>Take no risk when you are ahead</source>
        <translation>Nu risca dacă ești în față</translation>
    </message>
    <message>
        <source>When you are near the top, a big gain adds little to your place, but a big loss can cost it. So look at your cards, or if you must pick blind, pick a contract with little at stake.</source>
        <translation>Când ești printre primii, un câștig mare nu te mai ridică mult, dar o pierdere mare te poate costa locul. Așa că uită-te în cărți sau, dacă trebuie să alegi pe nevăzute, alege un joc cu puține puncte.</translation>
    </message>
    <message>
        <source>Your total is above the average, and {worse} puts that at risk.</source>
        <translation>Totalul tău e peste medie, iar cu {worse} îl pui în pericol.</translation>
    </message>
    <message>
        <source>Multiply the first lead</source>
        <translation>Profită că deschizi tu</translation>
    </message>
    <message>
        <source>The chooser leads first. Where tricks win points, that is an advantage with any hand, since you can play your winners before you have to throw them. A blind pick multiplies that advantage.</source>
        <translation>Cine alege dă prima carte. Unde levatele aduc puncte, asta ajută cu orice mână, fiindcă îți joci cărțile mari înainte să fii nevoit să le arunci. Pe nevăzute, avantajul acesta se înmulțește.</translation>
    </message>
    <message>
        <source>You lead first, which helps where tricks win points, and {better} multiplies that.</source>
        <translation>Tu deschizi, ceea ce ajută unde levatele aduc puncte, iar cu {better} avantajul se înmulțește.</translation>
    </message>
    <message>
        <source>Look before you pick</source>
        <translation>Uită-te înainte să alegi</translation>
    </message>
    <message>
        <source>Most of a chooser’s advantage comes from fitting the contract to the hand. A blind pick gives that up, and multiplies a bad round as well as a good one. While you have several contracts left, look at your cards, unless you need the risk.</source>
        <translation>Avantajul celui care alege vine mai ales din potrivirea jocului cu mâna. Pe nevăzute renunți la el și înmulțești și o rundă proastă, nu doar una bună. Cât mai ai mai multe jocuri, uită-te în cărți, dacă nu ai nevoie de risc.</translation>
    </message>
    <message>
        <source>With your cards in view, you can pick the contract that suits them.</source>
        <translation>Dacă îți vezi cărțile, poți alege jocul care li se potrivește.</translation>
    </message>
    <message>
        <source>You have no other choice.</source>
        <translation>Nu ai altă variantă.</translation>
    </message>
    <message>
        <source>{card} may score more now, but this does more for your final place.</source>
        <translation>Cu {card} poți lua mai mult acum, dar așa ai șanse la un loc mai bun la sfârșit.</translation>
    </message>
    <message>
        <source>Your choices are about equal here.</source>
        <translation>Aici variantele sunt cam la fel de bune.</translation>
    </message>
    <message>
        <source>About as good: {actions}.</source>
        <translation>La fel de bine merge cu {actions}.</translation>
    </message>
    <message>
        <source>Perhaps worse, but the coach is not sure: {actions}.</source>
        <translation>Poate mai slab, dar antrenorul nu e sigur: {actions}.</translation>
    </message>
    <message>
        <source>trend</source>
        <translation>tendința</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>De ce?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Compară</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Învață</translation>
    </message>
    <message>
        <source>Ask about a real hand</source>
        <translation>Sfat la cărți adevărate</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Azi</translation>
    </message>
    <message>
        <source>Lessons: {done} of {count} done</source>
        <translation>Lecții: {done} din {count} terminate</translation>
    </message>
    <message>
        <source>Play a short match</source>
        <translation>Joacă o partidă scurtă</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistici</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Ce se arată</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Fără ajutor</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Cu ajutor</translation>
    </message>
    <message>
        <source>With hints, undo, open hands, or the computer standing in</source>
        <translation>Cu sfaturi, cu mutări anulate, cu cărțile pe față sau cu calculatorul jucând în locul tău</translation>
    </message>
    <message>
        <source>No rounds of this kind have been played yet.</source>
        <translation>Încă nu s-a jucat nicio rundă de acest fel.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Locuri</translation>
    </message>
    <message numerus="yes">
        <source>Final points in %n match(es)</source>
        <translation>
            <numerusform>Puncte finale într-o partidă</numerusform>
            <numerusform>Puncte finale în %n partide</numerusform>
            <numerusform>Puncte finale în %n de partide</numerusform>
        </translation>
    </message>
    <message>
        <source>Final points by opponents</source>
        <translation>După adversari</translation>
    </message>
    <message>
        <source>Play next: {level}</source>
        <translation>Joacă la nivelul {level}</translation>
    </message>
    <message>
        <source>Rating after each match</source>
        <translation>Ratingul după fiecare partidă</translation>
    </message>
    <message>
        <source>By contract</source>
        <translation>Pe jocuri</translation>
    </message>
    <message>
        <source>Contract to practise</source>
        <translation>Jocul de exersat</translation>
    </message>
    <message>
        <source>Play a few rounds without hints or undo, and your rating appears here.</source>
        <translation>După câteva jocuri fără sfaturi și fără mutări anulate, aici apare ratingul tău.</translation>
    </message>
    <message>
        <source>You play at about this level: {level}.</source>
        <translation>Joci cam la nivelul {level}.</translation>
    </message>
    <message>
        <source>So far, your level is between {low} and {high}.</source>
        <translation>Deocamdată, ești între {low} și {high}.</translation>
    </message>
    <message>
        <source>It measures your decisions, so good or bad cards do not move it.</source>
        <translation>Contează doar cum joci, nu ce cărți îți vin.</translation>
    </message>
    <message numerus="yes">
        <source>From the points lost in your last %n unaided decision(s).</source>
        <translation>
            <numerusform>După punctele pierdute la ultima alegere făcută fără ajutor.</numerusform>
            <numerusform>După punctele pierdute la ultimele %n alegeri făcute fără ajutor.</numerusform>
            <numerusform>După punctele pierdute la ultimele %n de alegeri făcute fără ajutor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the compiled search, it is only a rough guide.</source>
        <translation>Fără căutarea compilată, e doar orientativ.</translation>
    </message>
    <message>
        <source>No contract is clearly your weakest so far.</source>
        <translation>Deocamdată nu stai clar mai slab la niciun joc.</translation>
    </message>
    <message>
        <source>Each contract gets a rating after a few rounds of it.</source>
        <translation>Fiecare joc primește un rating după ce îl joci de câteva ori.</translation>
    </message>
    <message>
        <source>Your average a round, and how far that is from the table’s.</source>
        <translation>Media ta pe rundă și diferența față de media mesei.</translation>
    </message>
    <message>
        <source>Your weakest contract is {contract}.</source>
        <translation>Cel mai slab stai la {contract}.</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Exersează</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Alți jucători</translation>
    </message>
    <message>
        <source>New to Rentz?</source>
        <translation>N-ai mai jucat Rentz?</translation>
    </message>
    <message>
        <source>Learn by playing one round, with each step explained.</source>
        <translation>Învață jucând o rundă, cu fiecare pas explicat.</translation>
    </message>
    <message>
        <source>Guided round</source>
        <translation>Rundă explicată</translation>
    </message>
    <message>
        <source>Short match</source>
        <translation>Partidă scurtă</translation>
    </message>
    <message>
        <source>Reading the matches: {done} of {count}</source>
        <translation>Se citesc partidele: {done} din {count}</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Masa de joc</translation>
    </message>
    <message>
        <source>Last trick</source>
        <comment>the eighth</comment>
        <translation>Ultima levată</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Popă</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Treflă</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cupă</translation>
    </message>
    <message>
        <source>Spade</source>
        <translation>Pică</translation>
    </message>
    <message>
        <source>Each {rank}</source>
        <translation>Fiecare {rank}</translation>
    </message>
    <message>
        <source>Phones cannot be used</source>
        <translation>Nu se poate juca pe telefoane</translation>
    </message>
    <message>
        <source>this computer is not on a network</source>
        <translation>calculatorul nu e în nicio rețea</translation>
    </message>
    <message>
        <source>Or open {address} and type the code {code}.</source>
        <translation>Sau deschide {address} și scrie codul {code}.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Cine ești?</translation>
    </message>
    <message>
        <source>Tap your name, and your cards will come to this phone.</source>
        <translation>Atinge-ți numele și îți vin cărțile pe telefon.</translation>
    </message>
    <message>
        <source>The computer is playing for you</source>
        <translation>Calculatorul îți ține locul</translation>
    </message>
    <message>
        <source>Tap your name to play again. In the middle of a later round, the match then counts as played with help.</source>
        <translation>Atinge-ți numele ca să joci iar. Dacă revii în mijlocul altei runde, partida se socotește „cu ajutor”.</translation>
    </message>
    <message>
        <source>The others have to say yes, on their phones or at the screen.</source>
        <translation>Ceilalți trebuie să fie de acord, de pe telefoanele lor sau de la ecran.</translation>
    </message>
    <message>
        <source>Somebody has to say yes at the screen.</source>
        <translation>Cineva trebuie să spună da la ecran.</translation>
    </message>
    <message>
        <source>Another phone is waiting for a yes.</source>
        <translation>Alt telefon așteaptă un răspuns.</translation>
    </message>
    <message>
        <source>You did not get that seat.</source>
        <translation>Nu ai primit locul acela.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Calculator</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>Pe alt telefon</translation>
    </message>
    <message>
        <source>At the screen</source>
        <translation>La ecran</translation>
    </message>
    <message>
        <source>Are you {name}?</source>
        <translation>Tu ești {name}?</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>Îi așteptăm pe ceilalți</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Încă se uită: {names}</translation>
    </message>
    <message>
        <source>The undo needs a yes from {names}.</source>
        <translation>Mai trebuie un da de la {names}.</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Joacă pe telefoane</translation>
    </message>
    <message>
        <source>The picture to scan</source>
        <translation>Imaginea de scanat</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rețea</translation>
    </message>
    <message>
        <source>Another network…</source>
        <translation>Altă rețea…</translation>
    </message>
    <message>
        <source>Point each phone’s camera at the picture, open the link, and tap your name.</source>
        <translation>Îndreaptă camera telefonului spre imagine, deschide linkul și atinge-ți numele.</translation>
    </message>
    <message>
        <source>Or type this address</source>
        <translation>Sau scrie adresa</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Cod</translation>
    </message>
    <message>
        <source>Stop using phones</source>
        <translation>Oprește telefoanele</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) connected</source>
        <translation>
            <numerusform>%n telefon conectat</numerusform>
            <numerusform>%n telefoane conectate</numerusform>
            <numerusform>%n de telefoane conectate</numerusform>
        </translation>
    </message>
    <message>
        <source>No phone has come yet. Check that the phones are on the same Wi-Fi as this computer, that it is not a guest network, and that this computer’s firewall lets Rentz in.</source>
        <translation>Nu a intrat încă niciun telefon. Vezi dacă telefoanele sunt pe același Wi-Fi cu calculatorul, dacă nu cumva e o rețea pentru oaspeți și dacă firewallul calculatorului lasă Rentz să treacă.</translation>
    </message>
    <message>
        <source>If Windows’ question was cancelled, search the Start menu for “Allow an app through Windows Firewall”. As an administrator, tick Private and Public beside {program}.</source>
        <translation>Dacă întrebarea din Windows a fost anulată, caută „firewall” în meniul Start și deschide lista aplicațiilor permise. Ca administrator, bifează rețelele private și publice în dreptul rândului {program}.</translation>
    </message>
    <message>
        <source>Play at the screen</source>
        <translation>Joacă la ecran</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>Pe telefon</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Așteptăm</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Să joace calculatorul</translation>
    </message>
    <message>
        <source>{name}’s phone is away.</source>
        <translation>{name} nu mai e pe telefon.</translation>
    </message>
    <message>
        <source>this is not a set of Rentz rules: &quot;format&quot; is not &quot;rentz-rules&quot;</source>
        <translation>fișierul nu conține reguli de Rentz: „format” nu este „rentz-rules”</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Salvează în fișier…</translation>
    </message>
    <message>
        <source>A later place in Rentz cannot win more than an earlier one. For that, make a contract of your own.</source>
        <translation>La Rentz, un loc mai slab nu poate primi mai mult decât unul mai bun. Pentru asta, fă un joc al vostru.</translation>
    </message>
    <message>
        <source>Two contracts are called “{name}”. Rename one, or untick it.</source>
        <translation>Două jocuri se numesc „{name}”. Schimbă-i unuia numele sau scoate-i bifa.</translation>
    </message>
    <message>
        <source>Each player picks</source>
        <translation>Fiecare își alege jocurile</translation>
    </message>
    <message>
        <source>One contract in turn</source>
        <translation>Câte unul, pe rând</translation>
    </message>
    <message>
        <source>Direction of play</source>
        <translation>În ce sens se joacă</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>În sensul acelor de ceasornic</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>În sens invers acelor de ceasornic</translation>
    </message>
    <message>
        <source>How Rentz is played</source>
        <translation>Cum se joacă Rentzul</translation>
    </message>
    <message>
        <source>When Rentz may be refused</source>
        <translation>Când se poate refuza Rentzul</translation>
    </message>
    <message>
        <source>Blind picks (neve)</source>
        <translation>Alegerea pe nevăzute (neve)</translation>
    </message>
    <message>
        <source>Turns and direction</source>
        <translation>Rândul la ales și sensul</translation>
    </message>
    <message>
        <source>What the Totals add up</source>
        <translation>Ce intră la Totale</translation>
    </message>
    <message>
        <source>Your names for the contracts</source>
        <translation>Cum le spuneți voi jocurilor</translation>
    </message>
    <message>
        <source>Ends needed to refuse</source>
        <translation>Cu câte capete se refuză</translation>
    </message>
    <message>
        <source>Aces and the lowest cards are ends</source>
        <translation>Capetele sunt așii și cele mai mici cărți</translation>
    </message>
    <message>
        <source>The chooser may refuse too</source>
        <translation>Poate refuza și cine a ales</translation>
    </message>
    <message>
        <source>Unless the pick was blind</source>
        <translation>Dacă n-a ales pe nevăzute</translation>
    </message>
    <message>
        <source>Blind picks for each player</source>
        <translation>Alegeri pe nevăzute, de jucător</translation>
    </message>
    <message>
        <source>In one match; 0 means no limit</source>
        <translation>Într-o partidă; 0 înseamnă oricât</translation>
    </message>
    <message>
        <source>A blind round’s points are multiplied by</source>
        <translation>Pe nevăzute, punctele se înmulțesc cu</translation>
    </message>
    <message>
        <source>A pick must be blind</source>
        <translation>Obligatoriu pe nevăzute</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Niciodată</translation>
    </message>
    <message>
        <source>The last pick</source>
        <translation>Ultimul joc</translation>
    </message>
    <message>
        <source>Every pick</source>
        <translation>Toate jocurile</translation>
    </message>
    <message>
        <source>An empty field keeps the usual name.</source>
        <translation>Unde nu scrii nimic, rămâne numele obișnuit.</translation>
    </message>
    <message>
        <source>Your name for {contract}</source>
        <translation>Cum îi spuneți jocului {contract}</translation>
    </message>
    <message>
        <source>Players, anticlockwise</source>
        <translation>Jucătorii, în sens invers acelor de ceasornic</translation>
    </message>
    <message>
        <source>These rules require it</source>
        <translation>Așa cer regulile alese</translation>
    </message>
    <message>
        <source>Pick unseen, score as usual</source>
        <translation>Pe nevăzute, aceleași puncte</translation>
    </message>
    <message>
        <source>Pick unseen, score ×{factor}</source>
        <translation>Pe nevăzute, puncte ×{factor}</translation>
    </message>
    <message>
        <source>New match with real cards</source>
        <translation>Partidă nouă, cu cărți adevărate</translation>
    </message>
    <message>
        <source>No final points</source>
        <translation>Fără puncte finale</translation>
    </message>
    <message>
        <source>Who chooses first</source>
        <translation>Cine alege primul</translation>
    </message>
    <message>
        <source>Start the score sheet</source>
        <translation>Începe foaia de scor</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Compară…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Deschide un fișier…</translation>
    </message>
    <message>
        <source>saved after every round</source>
        <translation>se salvează după fiecare rundă</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Cam un minut</translation>
    </message>
    <message>
        <source>About half an hour</source>
        <translation>Cam o jumătate de oră</translation>
    </message>
    <message>
        <source>About an hour and a half</source>
        <translation>Cam o oră și jumătate</translation>
    </message>
    <message>
        <source>About an hour</source>
        <translation>Cam o oră</translation>
    </message>
    <message numerus="yes">
        <source>About %n and a half hour(s)</source>
        <translation>
            <numerusform>Cam %n oră și jumătate</numerusform>
            <numerusform>Cam %n ore și jumătate</numerusform>
            <numerusform>Cam %n de ore și jumătate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n hour(s)</source>
        <translation>
            <numerusform>Cam %n oră</numerusform>
            <numerusform>Cam %n ore</numerusform>
            <numerusform>Cam %n de ore</numerusform>
        </translation>
    </message>
    <message>
        <source>A contract of your own</source>
        <translation>Un joc al vostru</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Cum se numește</translation>
    </message>
    <message>
        <source>In tricks</source>
        <translation>Cu levate</translation>
    </message>
    <message>
        <source>Like Rentz</source>
        <translation>Ca Rentzul</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Cum se joacă</translation>
    </message>
    <message>
        <source>Points for each place, for {seats} players</source>
        <translation>Puncte pe locuri, în {seats} jucători</translation>
    </message>
    <message>
        <source>The cards are laid in columns, as in Rentz, and the order of going out gives the points. They may fall or rise from place to place. For a loss, type a minus.</source>
        <translation>Cărțile se pun în coloane, ca la Rentz, iar punctele se dau după ordinea în care terminați. Pot să scadă sau să crească de la un loc la altul. Unde se pierd puncte, scrie cu minus.</translation>
    </message>
    <message>
        <source>The whole round is worth {points}.</source>
        <translation>Toată runda face {points}.</translation>
    </message>
    <message>
        <source>Give this contract a name.</source>
        <translation>Dă-i un nume acestui joc.</translation>
    </message>
    <message>
        <source>Another contract has this name.</source>
        <translation>Alt joc are deja acest nume.</translation>
    </message>
    <message>
        <source>Tap at least one card, rank, suit or trick that counts.</source>
        <translation>Apasă pe ce contează: măcar o carte, o culoare sau o levată.</translation>
    </message>
    <message>
        <source>No card can be worth more than {most} points.</source>
        <translation>O carte nu poate face mai mult de {most} de puncte.</translation>
    </message>
    <message>
        <source>The places cannot all get the same points.</source>
        <translation>Locurile nu pot primi toate la fel.</translation>
    </message>
    <message>
        <source>From place to place, the points must only fall or only rise.</source>
        <translation>De la un loc la altul, punctele trebuie ori să tot scadă, ori să tot crească.</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <translation>de la {first} la {last}</translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>{points} cu totul</translation>
    </message>
    <message>
        <source>Make a contract of your own</source>
        <translation>Fă un joc al vostru</translation>
    </message>
    <message>
        <source>There is room for {most} contracts of your own.</source>
        <translation>Puteți avea cel mult {most} jocuri ale voastre.</translation>
    </message>
    <message>
        <source>Every card of {suit}</source>
        <translation>Toate cărțile de {suit}</translation>
    </message>
    <message>
        <source>{rank}, in every suit</source>
        <translation>{rank}, de orice culoare</translation>
    </message>
    <message>
        <source>Each trick</source>
        <translation>Fiecare levată</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>Ultima levată</translation>
    </message>
    <message>
        <source>Which is most like yours?</source>
        <translation>Care seamănă mai mult cu Rentzul vostru?</translation>
    </message>
    <message>
        <source>Every family plays Rentz its own way. Choose the nearest; anything can be changed.</source>
        <translation>Fiecare familie joacă în felul ei. Alege ce e mai aproape; apoi se poate schimba orice.</translation>
    </message>
    <message>
        <source>Ours differ…</source>
        <translation>La noi e altfel…</translation>
    </message>
    <message>
        <source>We play like this</source>
        <translation>Așa jucăm</translation>
    </message>
    <message>
        <source>These rules could not be opened</source>
        <translation>Regulile nu s-au putut deschide</translation>
    </message>
    <message>
        <source>Open house rules</source>
        <translation>Reguli dintr-un fișier</translation>
    </message>
    <message>
        <source>Rentz house rules</source>
        <translation>Reguli de Rentz</translation>
    </message>
    <message>
        <source>You already have these rules, under the name “{name}”.</source>
        <translation>Ai deja aceste reguli, cu numele „{name}”.</translation>
    </message>
    <message>
        <source>You have other rules of the same name, so these are called “{name}”.</source>
        <translation>Ai deja alte reguli cu același nume, așa că acestea se numesc „{name}”.</translation>
    </message>
    <message>
        <source>Save the rules to a file</source>
        <translation>Salvează regulile într-un fișier</translation>
    </message>
    <message>
        <source>The rules could not be saved to this file</source>
        <translation>Regulile nu s-au putut salva în acest fișier</translation>
    </message>
    <message>
        <source>{file} has been written. On another computer, choose “Open a file…” when you set up a match.</source>
        <translation>S-a salvat fișierul {file}. Pe alt calculator, apasă „Deschide un fișier…” când începi o partidă.</translation>
    </message>
    <message>
        <source>Delete these rules?</source>
        <translation>Ștergi aceste reguli?</translation>
    </message>
    <message>
        <source>“{name}” will be deleted for good. Matches that use these rules keep them.</source>
        <translation>Regulile „{name}” se șterg de tot. Partidele începute cu ele rămân cum sunt.</translation>
    </message>
    <message>
        <source>Points for {cards}</source>
        <translation>Puncte pentru {cards}</translation>
    </message>
    <message>
        <source>Remove {cards}</source>
        <translation>Scoate {cards}</translation>
    </message>
    <message>
        <source>Costs points</source>
        <translation>Pierzi puncte</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>Câștigi puncte</translation>
    </message>
    <message>
        <source>What is taken</source>
        <translation>Când le iei</translation>
    </message>
    <message>
        <source>Tap the cards, ranks or suits that count, then type their points. For other points, tap and type again.</source>
        <translation>Apasă pe cărțile sau culorile care contează, apoi scrie cât face fiecare carte. Dacă altele fac altfel, apasă pe ele și scrie din nou.</translation>
    </message>
    <message>
        <source>Type the points for {cards}.</source>
        <translation>Scrie punctele pentru {cards}.</translation>
    </message>
    <message>
        <source>this is not a Rentz score pad: &quot;format&quot; is not &quot;rentz-pad&quot;</source>
        <translation>nu este un carnet de scor de Rentz: „format” nu este „rentz-pad”</translation>
    </message>
    <message>
        <source>a round of {action} needs either &quot;{key}&quot; or &quot;points&quot;, and no other result</source>
        <translation>o rundă de {action} trebuie să aibă fie „{key}”, fie „points”, și niciun alt rezultat</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must hold {seats} numbers, one for each player, not {value}</source>
        <translation>„{key}” trebuie să aibă {seats} numere, câte unul de jucător, nu {value}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; adds up to {value}, but a round has {supply}</source>
        <translation>„{key}” dă în total {value}, dar ar trebui să dea {supply}</translation>
    </message>
    <message>
        <source>round {round}: {message}</source>
        <translation>runda {round}: {message}</translation>
    </message>
    <message>
        <source>Chosen by {name}</source>
        <translation>{name} a ales</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Runda aceasta</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Cine a ales</translation>
    </message>
    <message>
        <source>Blind ×{factor}</source>
        <translation>Pe nevăzute ×{factor}</translation>
    </message>
    <message>
        <source>Place on the sheet</source>
        <translation>Locul pe foaie</translation>
    </message>
    <message>
        <source>Type the points</source>
        <translation>Scriu eu punctele</translation>
    </message>
    <message>
        <source>Work them out</source>
        <translation>Calculează automat</translation>
    </message>
    <message>
        <source>Before round {round}: {contract}</source>
        <translation>Înainte de runda {round}: {contract}</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>La sfârșit</translation>
    </message>
    <message>
        <source>A penalty has a minus. It is nobody’s pick.</source>
        <translation>Penalizarea se scrie cu minus. Nu se socotește ca joc ales.</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>Pentru ce</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Trece pe foaie</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Șterge rândul</translation>
    </message>
    <message>
        <source>Type the points for at least one player.</source>
        <translation>Scrie punctele pentru măcar un jucător.</translation>
    </message>
    <message>
        <source>Type a loss with a minus. The pad multiplies for the blind pick.</source>
        <translation>Scrie pierderile cu minus. Înmulțirea pentru „pe nevăzute” se face singură.</translation>
    </message>
    <message>
        <source>Type a loss with a minus.</source>
        <translation>Scrie pierderile cu minus.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorii</translation>
    </message>
    <message>
        <source>Continue the pad</source>
        <translation>Continuă carnetul</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Carnet de scor</translation>
    </message>
    <message>
        <source>For a match with real cards</source>
        <translation>Când jucați cu cărți adevărate</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Partida zilei</translation>
    </message>
    <message>
        <source>Copied, ready to paste</source>
        <translation>Copiat, îl poți lipi într-un mesaj</translation>
    </message>
    <message>
        <source>Copy the standings as text</source>
        <translation>Copiază clasamentul ca text</translation>
    </message>
    <message>
        <source>Rentz: the standings after round {played} of {rounds}</source>
        <translation>Rentz: clasamentul după runda {played} din {rounds}</translation>
    </message>
    <message>
        <source>Rentz: the final standings</source>
        <translation>Rentz: clasamentul final</translation>
    </message>
    <message>
        <source>The final points are in brackets.</source>
        <translation>În paranteze sunt punctele finale.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observații</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Partida s-a încheiat</translation>
    </message>
    <message>
        <source>Tap a round to correct it.</source>
        <translation>Apasă pe o rundă ca s-o corectezi.</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Trimite scorul…</translation>
    </message>
    <message>
        <source>In the statistics, {name}’s result counts for {other}, who played more of it.</source>
        <translation>În statistici, locul pe care stă {name} se socotește pentru {other}, care a jucat mai mult.</translation>
    </message>
    <message>
        <source>Same people again</source>
        <translation>Din nou, aceiași jucători</translation>
    </message>
    <message>
        <source>The last change has been undone.</source>
        <translation>Ultima schimbare a fost anulată.</translation>
    </message>
    <message>
        <source>No match with a stake has ended yet</source>
        <translation>Nu s-a încheiat încă nicio partidă cu miză</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Cărți adevărate</translation>
    </message>
    <message>
        <source>Picked before</source>
        <translation>Ales deja</translation>
    </message>
    <message>
        <source>{name} chooses</source>
        <translation>{name} alege</translation>
    </message>
    <message>
        <source>This pick must be made blind, before looking at the cards.</source>
        <translation>Acum se alege pe nevăzute, fără să se uite în cărți.</translation>
    </message>
    <message>
        <source>Tap the contract, and then enter how it went.</source>
        <translation>Apasă pe jocul ales, apoi spune cum a ieșit.</translation>
    </message>
    <message>
        <source>Leave this round?</source>
        <translation>Ieși din rundă?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ies</translation>
    </message>
    <message>
        <source>What you have just entered is not on the sheet yet, and would be lost.</source>
        <translation>Ce ai scris acum nu e încă trecut pe foaie și s-ar pierde.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rămân</translation>
    </message>
    <message>
        <source>Remove the round</source>
        <translation>Șterge runda</translation>
    </message>
    <message>
        <source>Tap a name, or type its number.</source>
        <translation>Apasă pe nume sau tastează cifra din dreptul lui.</translation>
    </message>
    <message>
        <source>In what order did they go out?</source>
        <translation>În ce ordine au ieșit?</translation>
    </message>
    <message>
        <source>Tap the names in order, or type their numbers. A second tap takes one back.</source>
        <translation>Apasă pe nume în ordine sau tastează cifrele lor. Dacă ai greșit, mai apasă o dată.</translation>
    </message>
    <message>
        <source>{place} out</source>
        <translation>Locul {place}</translation>
    </message>
    <message>
        <source>Tap or type each player’s number. What must follow is filled in.</source>
        <translation>Apasă sau tastează numărul fiecăruia. Ce rămâne se completează singur.</translation>
    </message>
    <message>
        <source>Tap or type each player’s number. From 10 up, tap it or use the arrows.</source>
        <translation>Atinge sau tastează numărul fiecăruia. De la 10 în sus, folosește săgețile.</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>din calcul</translation>
    </message>
    <message>
        <source>How many points does each get?</source>
        <translation>Câte puncte primește fiecare?</translation>
    </message>
    <message>
        <source>Who took {cards}?</source>
        <translation>Cine a luat {cards}?</translation>
    </message>
    <message>
        <source>How many {cards} did each take?</source>
        <translation>Câte cărți de {cards} a luat fiecare?</translation>
    </message>
    <message>
        <source>How many tricks did each take?</source>
        <translation>Câte levate a luat fiecare?</translation>
    </message>
    <message>
        <source>Who took the last trick?</source>
        <translation>Cine a luat ultima levată?</translation>
    </message>
    <message>
        <source>Who took the king of hearts?</source>
        <translation>Cine a luat popa de roșu?</translation>
    </message>
    <message>
        <source>Who took the ten of clubs?</source>
        <translation>Cine a luat zecele de treflă?</translation>
    </message>
    <message>
        <source>How many queens did each take?</source>
        <translation>Câte dame a luat fiecare?</translation>
    </message>
    <message>
        <source>How many diamonds did each take?</source>
        <translation>Câte carouri a luat fiecare?</translation>
    </message>
    <message>
        <source>Nobody has taken anything, but the sum must be {supply}.</source>
        <translation>Nimeni n-a luat nimic, dar suma trebuie să fie {supply}.</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) entered, of {supply}.</source>
        <translation>
            <numerusform>Ai trecut o levată din {supply}.</numerusform>
            <numerusform>Ai trecut %n levate din {supply}.</numerusform>
            <numerusform>Ai trecut %n de levate din {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) entered, of {supply}.</source>
        <translation>
            <numerusform>Ai trecut o damă din {supply}.</numerusform>
            <numerusform>Ai trecut %n dame din {supply}.</numerusform>
            <numerusform>Ai trecut %n de dame din {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n diamond(s) entered, of {supply}.</source>
        <translation>
            <numerusform>Ai trecut un caro din {supply}.</numerusform>
            <numerusform>Ai trecut %n carouri din {supply}.</numerusform>
            <numerusform>Ai trecut %n de carouri din {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of {cards} entered, of {supply}.</source>
        <translation>
            <numerusform>La {cards} ai trecut o carte din {supply}.</numerusform>
            <numerusform>La {cards} ai trecut %n cărți din {supply}.</numerusform>
            <numerusform>La {cards} ai trecut %n de cărți din {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n trick(s), but there are only {supply}.</source>
        <translation>
            <numerusform>Ai trecut o levată, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n levate, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n de levate, dar sunt doar {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n queen(s), but there are only {supply}.</source>
        <translation>
            <numerusform>Ai trecut o damă, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n dame, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n de dame, dar sunt doar {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n diamond(s), but there are only {supply}.</source>
        <translation>
            <numerusform>Ai trecut un caro, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n carouri, dar sunt doar {supply}.</numerusform>
            <numerusform>Ai trecut %n de carouri, dar sunt doar {supply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have entered %n card(s) of {cards}, but there are only {supply}.</source>
        <translation>
            <numerusform>La {cards} ai trecut o carte, dar sunt doar {supply}.</numerusform>
            <numerusform>La {cards} ai trecut %n cărți, dar sunt doar {supply}.</numerusform>
            <numerusform>La {cards} ai trecut %n de cărți, dar sunt doar {supply}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dashed number is only worked out. Have it counted, and tap the real one.</source>
        <translation>Numărul punctat e doar din calcul. Numărați, apoi atinge-l pe cel adevărat.</translation>
    </message>
    <message>
        <source>Out of turn</source>
        <translation>Peste rând</translation>
    </message>
    <message>
        <source>Not in the rules</source>
        <translation>Nu e în reguli</translation>
    </message>
    <message>
        <source>Blind, against the rules</source>
        <translation>Pe nevăzute, fără drept</translation>
    </message>
    <message>
        <source>Should have been blind</source>
        <translation>Trebuia pe nevăzute</translation>
    </message>
    <message>
        <source>{name} takes over from {other}</source>
        <translation>{name} intră în loc de {other}</translation>
    </message>
    <message>
        <source>Undo round {round}</source>
        <translation>Anulează runda {round}</translation>
    </message>
    <message>
        <source>Undo the correction</source>
        <translation>Anulează corectura</translation>
    </message>
    <message>
        <source>Undo the removal</source>
        <translation>Anulează ștergerea</translation>
    </message>
    <message>
        <source>Undo the penalty</source>
        <translation>Anulează penalizarea</translation>
    </message>
    <message>
        <source>Undo the bonus</source>
        <translation>Anulează bonusul</translation>
    </message>
    <message>
        <source>Undo names and seats</source>
        <translation>Anulează nume și locuri</translation>
    </message>
    <message>
        <source>Undo the takeover</source>
        <translation>Anulează preluarea</translation>
    </message>
    <message>
        <source>Undo the new table</source>
        <translation>Anulează masa nouă</translation>
    </message>
    <message>
        <source>Undo the new rules</source>
        <translation>Anulează regulile noi</translation>
    </message>
    <message>
        <source>Undo the new length</source>
        <translation>Anulează durata nouă</translation>
    </message>
    <message>
        <source>Undo stopping</source>
        <translation>Anulează oprirea</translation>
    </message>
    <message>
        <source>Undo playing on</source>
        <translation>Anulează prelungirea</translation>
    </message>
    <message>
        <source>{name} has too few tricks to have taken all that.</source>
        <translation>{name} are prea puține levate ca să fi luat toate astea.</translation>
    </message>
    <message>
        <source>Check what {name} took: {card} counts in more than one place.</source>
        <translation>Mai verifică ce a luat {name}: {card} se numără în mai multe locuri.</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Ieși fără să salvezi?</translation>
    </message>
    <message>
        <source>What you have changed here would be lost.</source>
        <translation>Ce ai schimbat aici s-ar pierde.</translation>
    </message>
    <message>
        <source>Going out first</source>
        <translation>Să termini primul</translation>
    </message>
    <message>
        <source>Going out last</source>
        <translation>Să termini ultimul</translation>
    </message>
    <message>
        <source>Use the ace’s extra move</source>
        <translation>Folosește mutarea de după as</translation>
    </message>
    <message>
        <source>Where an ace gives another move, lay it when a second card of yours fits too. Then two cards go in one turn. An ace opens no place for the others, so it gives nothing away.</source>
        <translation>Unde după as mai pui o carte, pune-l când ai loc și pentru a doua. Așa scapi de două cărți într-o tură. Asul nu face loc nimănui, deci nu-i ajuți cu nimic pe ceilalți.</translation>
    </message>
    <message>
        <source>The extra move after the ace rids you of {better} a turn sooner.</source>
        <translation>Cu mutarea de după as scapi de {better} cu o tură mai devreme.</translation>
    </message>
    <message>
        <source>After {better} you move again, so you can lay {worse} in the same turn.</source>
        <translation>După {better} mai pui o carte, deci poți pune {worse} în aceeași tură.</translation>
    </message>
    <message>
        <source>Open the way to your far card</source>
        <translation>Fă drum cărții îndepărtate</translation>
    </message>
    <message>
        <source>You go out only when your farthest card fits, and for that the others must lay the cards before it. They need turns to do so. Start that suit as early as you can, and keep the cards that need no help for later.</source>
        <translation>Termini abia când are loc cea mai îndepărtată carte a ta, iar pentru asta ceilalți trebuie să le pună pe cele dinaintea ei. Le trebuie timp. Pornește culoarea aceea cât mai devreme și lasă la urmă cărțile care nu depind de nimeni.</translation>
    </message>
    <message>
        <source>Your {card} needs {cards} from the others, who must wait for {better}.</source>
        <translation>Pentru {card} îți trebuie {cards} de la ceilalți, iar ei așteaptă după {better}.</translation>
    </message>
    <message>
        <source>Hold back a blocker</source>
        <translation>Ține cartea care blochează</translation>
    </message>
    <message>
        <source>While you hold a card that fits, nobody can lay the cards behind it. If those belong to the others, keep it for as long as you have another move. First lay the cards that lead to your own, or that free the fewest of theirs.</source>
        <translation>Cât ții o carte care are loc, nimeni nu le poate pune pe cele de după ea. Dacă acelea sunt la ceilalți, ține-o cât timp ai altă mutare. Pune întâi cărțile care duc la ale tale sau care le fac lor cel mai puțin loc.</translation>
    </message>
    <message>
        <source>While you hold {worse}, the others cannot lay {cards}.</source>
        <translation>Cât ții {worse}, ceilalți nu pot pune {cards}.</translation>
    </message>
    <message>
        <source>Block the nearest rival</source>
        <translation>Blochează-l pe cel din frunte</translation>
    </message>
    <message>
        <source>Watch who has the fewest cards, and which suits that player has been laying. People open the way to their own cards, so that is where the rest probably lie. Keep that suit shut, even if you must open another.</source>
        <translation>Urmărește cine are cele mai puține cărți și la ce culori a pus. Fiecare își deschide drumul spre cărțile lui, așa că acolo le are probabil și pe celelalte. Ține închisă culoarea aceea, chiar dacă trebuie să deschizi alta.</translation>
    </message>
    <message>
        <source>{name} laid {card}, and may be waiting for {worse}. No rival has fewer cards.</source>
        <translation>{name} a pus {card} și poate așteaptă după {worse}. Niciun rival nu are mai puține cărți.</translation>
    </message>
    <message>
        <source>Prepare your next move</source>
        <translation>Pregătește mutarea următoare</translation>
    </message>
    <message>
        <source>Every pass is a turn lost. Of two cards, lay the one that makes room for another of yours, so that you have something to lay next time too.</source>
        <translation>Fiecare pas e o tură pierdută. Dintre două cărți, pune-o pe cea care face loc pentru alta de-a ta, ca să ai ce pune și data viitoare.</translation>
    </message>
    <message>
        <source>{better} brings your {card} closer, so you are less likely to have to pass.</source>
        <translation>Cu {better} te apropii de {card}, deci riști mai puțin să zici pas.</translation>
    </message>
    <message>
        <source>Make a rival miss a turn</source>
        <translation>Fă un rival să stea o tură</translation>
    </message>
    <message>
        <source>Where the lowest card makes the next player miss a turn, it gains you a move on that player, and opens no place for anybody. It is worth most when that player is close to going out.</source>
        <translation>Unde cartea cea mai mică îl face pe următorul să stea o tură, câștigi cu ea o mutare față de el și nu faci loc nimănui. Valorează cel mai mult când acela e aproape să termine.</translation>
    </message>
    <message>
        <source>{better} opens no place for the others, and {name} misses a turn.</source>
        <translation>{better} nu face loc nimănui, iar {name} stă o tură.</translation>
    </message>
    <message>
        <source>Take no extra move</source>
        <translation>Nu pune cărți în plus</translation>
    </message>
    <message>
        <source>Where going out late pays, every card that you lay brings the end closer. Decline an extra move if you may. If an ace forces one on you, keep the ace until no other card of yours fits.</source>
        <translation>Unde e bine să termini cât mai târziu, fiecare carte pusă te apropie de sfârșit. Renunță la mutarea în plus, dacă ai voie. Dacă asul te obligă la ea, ține-l până când nu mai ai loc pentru altă carte.</translation>
    </message>
    <message>
        <source>Going out late pays here, so lay no more cards than you must.</source>
        <translation>Aici e bine să termini cât mai târziu, deci pune doar cât trebuie.</translation>
    </message>
    <message>
        <source>Going out late pays here, and after {worse} you would have to lay another card.</source>
        <translation>Aici e bine să termini cât mai târziu, iar după {worse} ar trebui să mai pui o carte.</translation>
    </message>
    <message>
        <source>Let the others move</source>
        <translation>Lasă-i pe ceilalți să pună</translation>
    </message>
    <message>
        <source>Where going out late pays, you want the others to lay their cards. Open the places that they are waiting for, so that they cannot pass, and make nobody miss a turn.</source>
        <translation>Unde e bine să termini cât mai târziu, vrei ca ceilalți să-și pună cărțile. Fă-le loc acolo unde așteaptă, ca să nu poată zice pas, și nu face pe nimeni să stea o tură.</translation>
    </message>
    <message>
        <source>Going out late pays here, and {worse} would make {name} miss a turn.</source>
        <translation>Aici e bine să termini cât mai târziu, iar după {worse} {name} ar sta o tură.</translation>
    </message>
    <message>
        <source>Going out late pays here, and {better} makes room for the others’ {cards}.</source>
        <translation>Aici e bine să termini cât mai târziu, iar cu {better} le faci celorlalți loc pentru {cards}.</translation>
    </message>
    <message>
        <source>Keep your own cards blocked</source>
        <translation>Ține-ți cărțile blocate</translation>
    </message>
    <message>
        <source>You must lay a card whenever one fits. Where going out late pays, keep the card that leads to your others for as long as you can. Until you lay it, they cannot fit.</source>
        <translation>Trebuie să pui o carte ori de câte ori ai loc. Unde e bine să termini cât mai târziu, ține cât poți cartea care duce la celelalte ale tale. Până nu o pui, ele nu au loc.</translation>
    </message>
    <message>
        <source>Going out late pays here. While you hold {worse}, you need not lay {cards}.</source>
        <translation>Aici e bine să termini cât mai târziu. Cât ții {worse}, nu trebuie să pui {cards}.</translation>
    </message>
    <message>
        <source>Going out late pays here, and only the others can make room for {cards}.</source>
        <translation>Aici e bine să termini cât mai târziu, iar pentru {cards} doar ceilalți pot face loc.</translation>
    </message>
    <message>
        <source>Today’s deal is waiting</source>
        <translation>Te așteaptă partida zilei</translation>
    </message>
    <message>
        <source>Today’s deal and your puzzles</source>
        <translation>Partida zilei și exercițiile tale</translation>
    </message>
    <message>
        <source>Puzzles are waiting</source>
        <translation>Ai exerciții de făcut</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultate</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Greșelile tale</translation>
    </message>
    <message>
        <source>Solve today’s puzzles</source>
        <translation>Fă exercițiile de azi</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Gata pe azi</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put right for good</source>
        <translation>
            <numerusform>O greșeală îndreptată de tot</numerusform>
            <numerusform>%n greșeli îndreptate de tot</numerusform>
            <numerusform>%n de greșeli îndreptate de tot</numerusform>
        </translation>
    </message>
    <message>
        <source>Each clear mistake in your matches becomes a puzzle. It comes back until you have got it right three times in a row.</source>
        <translation>Fiecare greșeală clară din partidele tale devine un exercițiu. El revine până îl faci bine de trei ori la rând.</translation>
    </message>
    <message>
        <source>Starter puzzles</source>
        <translation>Exerciții de antrenament</translation>
    </message>
    <message>
        <source>All contracts</source>
        <translation>Toate jocurile</translation>
    </message>
    <message>
        <source>You are ahead by {points}.</source>
        <translation>Ai cu {points} mai mult.</translation>
    </message>
    <message>
        <source>You are behind by {points}.</source>
        <translation>Ai cu {points} mai puțin.</translation>
    </message>
    <message>
        <source>A tie.</source>
        <translation>Egalitate.</translation>
    </message>
    <message>
        <source>Last time you had {total} after this round.</source>
        <translation>Data trecută aveai {total} după runda aceasta.</translation>
    </message>
    <message>
        <source>Last time, after this round:</source>
        <translation>Data trecută, după runda aceasta:</translation>
    </message>
    <message>
        <source>The score to beat</source>
        <translation>Scorul de bătut</translation>
    </message>
    <message>
        <source>Expert is still playing your cards…</source>
        <translation>Expertul încă îți joacă mâna…</translation>
    </message>
    <message>
        <source>With your cards, Expert has {total} after this round.</source>
        <translation>Cu cărțile tale, Expertul are {total} după runda aceasta.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n zi la rând</numerusform>
            <numerusform>%n zile la rând</numerusform>
            <numerusform>%n de zile la rând</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiază rezultatul</translation>
    </message>
    <message>
        <source>{path}

The cause: {cause}. Rentz goes on without this file. If it saves a new one, it keeps this one under another name.</source>
        <translation>{path}

Cauza: {cause}. Rentz merge mai departe fără acest fișier. Dacă salvează unul nou, îl păstrează pe acesta sub alt nume.</translation>
    </message>
    <message>
        <source>{path}

The cause: {cause}. The rest of the file is in use.</source>
        <translation>{path}

Cauza: {cause}. Restul fișierului se folosește.</translation>
    </message>
    <message>
        <source>{path}

This file is from a newer version of Rentz, and stays as it is. What you change in it now lasts only until you quit.</source>
        <translation>{path}

Fișierul vine de la o versiune mai nouă de Rentz și rămâne cum e. Ce schimbi acum ține doar până închizi programul.</translation>
    </message>
    <message>
        <source>A file could not be read in full</source>
        <translation>Un fișier nu s-a putut citi în întregime</translation>
    </message>
    <message>
        <source>Finish today’s four rounds</source>
        <translation>Termină cele patru runde de azi</translation>
    </message>
    <message>
        <source>Four rounds. Can you beat Expert?</source>
        <translation>Patru runde. Îl bați pe Expert?</translation>
    </message>
    <message>
        <source>Rentz, deal of the day {date}</source>
        <translation>Rentz, partida zilei {date}</translation>
    </message>
    <message>
        <source>{total} against Expert’s {expert}</source>
        <translation>{total}, față de {expert} la Expert</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Exercițiu</translation>
    </message>
    <message>
        <source>Better: {card}</source>
        <translation>Mai bine: {card}</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Corect</translation>
    </message>
    <message>
        <source>one match</source>
        <translation>o partidă</translation>
    </message>
    <message>
        <source>Analysing the matches: {done} of {count}</source>
        <translation>Se analizează partidele: {done} din {count}</translation>
    </message>
    <message>
        <source>All</source>
        <comment>puzzles</comment>
        <translation>Toate</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>puzzles</comment>
        <translation>Ușoare</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>puzzles</comment>
        <translation>Medii</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>puzzles</comment>
        <translation>Grele</translation>
    </message>
    <message>
        <source>From a match of yours</source>
        <translation>Din partida ta</translation>
    </message>
    <message>
        <source>An easy puzzle</source>
        <translation>Un exercițiu ușor</translation>
    </message>
    <message>
        <source>A medium puzzle</source>
        <translation>Un exercițiu mediu</translation>
    </message>
    <message>
        <source>A hard puzzle</source>
        <translation>Un exercițiu greu</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Rezolvat.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Revine mâine.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Revine peste o zi.</numerusform>
            <numerusform>Revine peste %n zile.</numerusform>
            <numerusform>Revine peste %n de zile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back tomorrow</source>
        <translation>
            <numerusform>Mâine revine un exercițiu</numerusform>
            <numerusform>Mâine revin %n exerciții</numerusform>
            <numerusform>Mâine revin %n de exerciții</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next comes back in %n day(s)</source>
        <translation>
            <numerusform>Următorul revine peste o zi</numerusform>
            <numerusform>Următorul revine peste %n zile</numerusform>
            <numerusform>Următorul revine peste %n de zile</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {count} solved</source>
        <translation>{done} din {count} rezolvate</translation>
    </message>
    <message>
        <source>Aces and the lowest cards, here the sevens, are ends. With four or more, you may refuse Rentz. Look at your cards.</source>
        <translation>Așii și cele mai mici cărți, aici șeptarii, sunt capete. Cu patru sau mai multe, poți refuza Rentzul. Uită-te în cărți.</translation>
    </message>
    <message>
        <source>After the deal, everyone scans a code and holds their cards on a phone.</source>
        <translation>După ce se împart cărțile, fiecare scanează un cod și le vede pe telefon.</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Evidența cărților</translation>
    </message>
    <message>
        <source>The cards still out, and who lacks a suit</source>
        <translation>Ce cărți au rămas și cine nu are o culoare</translation>
    </message>
    <message>
        <source>Play the rest out, when that is offered</source>
        <translation>Dă restul cărților automat, când se poate</translation>
    </message>
    <message>
        <source>Whatever you play, the scores come out the same.</source>
        <translation>Orice ai juca, scorurile ies la fel.</translation>
    </message>
    <message>
        <source>If you play the rest out, the others will know that.</source>
        <translation>Dacă dai restul automat, află și ceilalți asta.</translation>
    </message>
    <message>
        <source>Play the rest out</source>
        <translation>Dă restul automat</translation>
    </message>
    <message>
        <source>The ace would take four diamonds, and the 7♦ is worth keeping. Look between them.</source>
        <translation>Asul ar lua patru carouri, iar 7♦ merită păstrat. Caută între ele.</translation>
    </message>
    <message>
        <source>The ace would take the trick, and the 7♥ is worth keeping. Look between them.</source>
        <translation>Asul ar lua levata, iar 7♥ merită păstrat. Caută între ele.</translation>
    </message>
    <message>
        <source>No tricks now: each suit forms a column, which opens with its middle card, here the jack. Open the suit in which you hold more cards.</source>
        <translation>Acum nu sunt levate: fiecare culoare face o coloană, pornind de la cartea de mijloc, aici valetul. Deschide culoarea din care ai mai multe cărți.</translation>
    </message>
    <message>
        <source>Move again. One card brings your 7♠ nearer, and the other only helps the others.</source>
        <translation>Joci din nou. O carte îți face loc spre 7♠, iar cealaltă îi ajută doar pe ceilalți.</translation>
    </message>
    <message>
        <source>While you keep J♥, nobody can lay a heart. Let them wait.</source>
        <translation>Cât ții J♥, nimeni nu poate pune cupă. Lasă-i să aștepte.</translation>
    </message>
    <message>
        <source>That would open more places for the others. The seven opens none, and skips Mihai.</source>
        <translation>Așa le deschizi locuri celorlalți. Șeptarul nu deschide niciunul, iar Mihai stă o tură.</translation>
    </message>
    <message>
        <source>You need someone to open the diamonds. Leave the others few other moves.</source>
        <translation>Ai nevoie să deschidă cineva caroul. Lasă-le celorlalți cât mai puține alte mutări.</translation>
    </message>
    <message>
        <source>The diamonds are open. Keep the hearts shut for as long as you can.</source>
        <translation>Caroul s-a deschis. Ține cupa închisă cât poți.</translation>
    </message>
    <message>
        <source>Only J♥ fits now, and you may not pass while a card fits.</source>
        <translation>Acum se potrivește doar J♥ și n-ai voie să zici pas când ai ce pune.</translation>
    </message>
    <message>
        <source>Everyone lays one card: that is a trick. The highest takes it, and here each trick costs 10 points. Play your 7♠.</source>
        <translation>Fiecare pune o carte: asta e o levată. O ia cartea cea mai mare, iar aici fiecare levată costă 10 puncte. Joacă 7♠.</translation>
    </message>
    <message>
        <source>The ace is the highest card, so it would take the trick. Play the 7♠.</source>
        <translation>Asul e cea mai mare carte, deci ar lua levata. Joacă 7♠.</translation>
    </message>
    <message>
        <source>Cards rank 7, 8, 9, 10, J, Q, K, A. Your king would beat her queen.</source>
        <translation>Ordinea e 7, 8, 9, 10, J, Q, K, A. Popa tău i-ar bate dama.</translation>
    </message>
    <message>
        <source>That is safe too, but the 7♣ will always be safe. Use the jack while you can.</source>
        <translation>Nici așa nu iei, dar 7♣ e bun oricând. Dă valetul cât mai poți.</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>nu mai sunt</translation>
    </message>
    <message>
        <source>Void: {names}.</source>
        <translation>Fără culoare: {names}.</translation>
    </message>
    <message>
        <source>Show the tricks of this round</source>
        <translation>Arată levatele rundei</translation>
    </message>
    <message>
        <source>Earlier tricks</source>
        <translation>Levatele</translation>
    </message>
    <message>
        <source>void</source>
        <translation>fără</translation>
    </message>
    <message>
        <source>The tricks of this round</source>
        <translation>Levatele rundei</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Levata {number}</translation>
    </message>
    <message>
        <source>No trick has been taken yet.</source>
        <translation>Încă nu s-a luat nicio levată.</translation>
    </message>
    <message>
        <source>Where your total came from</source>
        <translation>De unde vine totalul tău</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Deciziile tale</translation>
    </message>
    <message>
        <source>Chance and the others’ play</source>
        <translation>Norocul și jocul celorlalți</translation>
    </message>
    <message>
        <source>Decisions: {decisions}. Mistakes among them: {mistakes}.</source>
        <translation>Decizii: {decisions}. Greșeli printre ele: {mistakes}.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s), which cost about {points}.</source>
        <translation>
            <numerusform>%n greșeală, care a costat cam {points}.</numerusform>
            <numerusform>%n greșeli, care au costat cam {points}.</numerusform>
            <numerusform>%n de greșeli, care au costat cam {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>With {card}: {points} this round</source>
        <translation>Cu {card}: {points} în runda asta</translation>
    </message>
    <message>
        <source>A typical case in which the choice matters. The other hands are guessed from what {name} could know, and are the same on both sides.</source>
        <translation>Un caz obișnuit în care alegerea contează. Cărțile celorlalți sunt ghicite din ce putea ști {name} și sunt aceleași în ambele părți.</translation>
    </message>
    <message>
        <source>How it may play out</source>
        <translation>Cum se poate juca mai departe</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jucată</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mai bună</translation>
    </message>
    <message>
        <source>My next decision (↓)</source>
        <translation>Următoarea mea decizie (↓)</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemplu</translation>
    </message>
    <message>
        <source>The coach speaks up</source>
        <translation>Antrenorul te avertizează</translation>
    </message>
    <message>
        <source>After a costly move. It counts as a hint</source>
        <translation>După o greșeală mare. Contează ca sfat</translation>
    </message>
    <message>
        <source>The coach has doubts about this move.</source>
        <translation>Antrenorul are îndoieli la mutarea asta.</translation>
    </message>
    <message>
        <source>{action} loses about {points}</source>
        <translation>Cu {action} pierzi cam {points}</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Mă răzgândesc</translation>
    </message>
    <message>
        <source>Keep my move</source>
        <translation>Rămâne așa</translation>
    </message>
    <message>
        <source>Points behind the best choice, over the whole match</source>
        <translation>Cât pierzi față de cea mai bună alegere, pe toată partida</translation>
    </message>
    <message>
        <source>Expected points this round</source>
        <translation>Puncte așteptate în runda asta</translation>
    </message>
    <message>
        <source>the open window has work that is not saved; finish that first</source>
        <translation>fereastra deschisă are modificări nesalvate; termină-le mai întâi</translation>
    </message>
    <message>
        <source>{file}: the computer plays every seat, so no phone can join</source>
        <translation>{file}: calculatorul joacă pe toate locurile, deci nu poate intra niciun telefon</translation>
    </message>
    <message>
        <source>{file}: another running Rentz has this match open, or has left {lock} behind</source>
        <translation>{file}: un alt Rentz pornit are partida deschisă sau a lăsat în urmă {lock}</translation>
    </message>
    <message>
        <source>no phone can join: {cause}</source>
        <translation>nu poate intra niciun telefon: {cause}</translation>
    </message>
    <message>
        <source>Rentz is already running, but does not answer</source>
        <translation>Rentz e deja pornit, dar nu răspunde</translation>
    </message>
    <message>
        <source>A match that could not be saved was rescued. To go on, open {path}</source>
        <translation>O partidă care n-a putut fi salvată a fost recuperată. Ca s-o continui, deschide {path}</translation>
    </message>
    <message>
        <source>The match is saved as {path}</source>
        <translation>Partida e salvată ca {path}</translation>
    </message>
    <message>
        <source>That question needs no answer any more.</source>
        <translation>La întrebarea aceea nu mai e nevoie de răspuns.</translation>
    </message>
    <message>
        <source>Another phone asks for the seat of {name}. Give it the cards? [y/N]</source>
        <translation>Un alt telefon cere locul jucătorului {name}. Îi dai cărțile? [d/N]</translation>
    </message>
    <message>
        <source>A match could not be saved. A rescue copy of it is here: {path}</source>
        <translation>O partidă n-a putut fi salvată. O copie de rezervă se află aici: {path}</translation>
    </message>
    <message>
        <source>A match could not be saved anywhere. To keep it, put the next line into a file, and open that with Rentz.</source>
        <translation>O partidă n-a putut fi salvată nicăieri. Ca s-o păstrezi, pune rândul următor într-un fișier și deschide-l cu Rentz.</translation>
    </message>
    <message>
        <source>Nothing has been saved yet, because the name has to end in {suffix}.</source>
        <translation>Încă nu s-a salvat nimic, fiindcă numele trebuie să se termine în {suffix}.</translation>
    </message>
    <message>
        <source>Add that and choose the folder</source>
        <translation>Adaugă și alege dosarul</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Înlocuiești fișierul?</translation>
    </message>
    <message>
        <source>There is already a file called {file} in that folder.</source>
        <translation>În acel dosar există deja un fișier numit {file}.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Înlocuiește-l</translation>
    </message>
    <message>
        <source>A forgotten round</source>
        <translation>O rundă uitată</translation>
    </message>
    <message>
        <source>One more round</source>
        <translation>Încă o rundă</translation>
    </message>
    <message>
        <source>One more for each</source>
        <translation>Încă una de fiecare</translation>
    </message>
    <message>
        <source>Every round has been played. The stake is settled again at the new end.</source>
        <translation>S-au jucat toate rundele. Miza se socotește din nou la sfârșit.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Șterge numărul</translation>
    </message>
    <message>
        <source>What did each take?</source>
        <translation>Ce a luat fiecare?</translation>
    </message>
    <message>
        <source>Tap each player’s number, from the top down. Tap a cell to go to it.</source>
        <translation>Atinge numărul fiecăruia, de sus în jos. Atinge o căsuță ca să treci la ea.</translation>
    </message>
    <message>
        <source>Tap a cell to go to it.</source>
        <translation>Atinge o căsuță ca să treci la ea.</translation>
    </message>
    <message>
        <source>Played earlier</source>
        <translation>Au jucat mai devreme</translation>
    </message>
    <message>
        <source>Everyone keeps their own scores, wherever they move.</source>
        <translation>Fiecare își păstrează punctele, oriunde s-ar muta.</translation>
    </message>
    <message>
        <source>Who gets up</source>
        <translation>Cine se ridică</translation>
    </message>
    <message>
        <source>Who sits down</source>
        <translation>Cine se așază</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Din runda</translation>
    </message>
    <message>
        <source>The seat keeps its score and its picks. In the statistics each round counts for whoever played it, and the final place for whoever played more.</source>
        <translation>Scorul și jocurile alese rămân ale locului. În statistici, fiecare rundă se trece cui a jucat-o, iar locul în clasament, cui a jucat mai mult.</translation>
    </message>
    <message>
        <source>This sheet ends and its stake is settled. A new one begins, and the evening adds them up.</source>
        <translation>Foaia aceasta se încheie și i se socotește miza. Începe una nouă, iar la totalul serii se adună toate.</translation>
    </message>
    <message>
        <source>Add whoever joins, or press “Leaves” beside whoever goes.</source>
        <translation>Adaugă-l pe cel care vine sau apasă „Pleacă” lângă cel care se duce.</translation>
    </message>
    <message>
        <source>The match was stopped before any round was finished.</source>
        <translation>Partida a fost oprită înainte să se termine vreo rundă.</translation>
    </message>
    <message>
        <source>The match was stopped after round {played} of {rounds}.</source>
        <translation>Partida a fost oprită după runda {played} din {rounds}.</translation>
    </message>
    <message>
        <source>To go on another day, just leave the match. It will wait for you.</source>
        <translation>Ca să continuați în altă zi, e de ajuns să ieșiți din partidă. Ea vă așteaptă.</translation>
    </message>
    <message>
        <source>The finished rounds decide the match. A round that is not finished does not count.</source>
        <translation>Partida se socotește după rundele terminate. O rundă neterminată nu se pune.</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>Ne oprim acum</translation>
    </message>
    <message>
        <source>Play to round {last}</source>
        <translation>Jucăm până la runda {last}</translation>
    </message>
    <message>
        <source>Only the finished rounds count</source>
        <translation>Se socotesc doar rundele terminate</translation>
    </message>
    <message>
        <source>No rounds</source>
        <translation>nicio rundă</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; may hold at most {most} values</source>
        <translation>„{key}” poate avea cel mult {most} de valori</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasament</translation>
    </message>
    <message>
        <source>Share the standings</source>
        <translation>Trimite clasamentul</translation>
    </message>
    <message>
        <source>The standings could not be exported</source>
        <translation>Clasamentul nu a putut fi exportat</translation>
    </message>
    <message>
        <source>rentz-championship</source>
        <comment>a file name</comment>
        <translation>campionat-rentz</translation>
    </message>
    <message>
        <source>Rentz championship: {group}</source>
        <translation>Campionatul de Rentz: {group}</translation>
    </message>
    <message>
        <source>Rentz championship</source>
        <translation>Campionatul de Rentz</translation>
    </message>
    <message numerus="yes">
        <source>The picture leaves out %n more player(s).</source>
        <translation>
            <numerusform>În imagine nu a mai încăput un jucător.</numerusform>
            <numerusform>În imagine nu au mai încăput %n jucători.</numerusform>
            <numerusform>În imagine nu au mai încăput %n de jucători.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the group</source>
        <translation>Modifică grupul</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Grup nou</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Numele grupului</translation>
    </message>
    <message>
        <source>Everyone who plays</source>
        <translation>Toți cei care joacă</translation>
    </message>
    <message>
        <source>Only these people</source>
        <translation>Doar cei bifați</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membri</translation>
    </message>
    <message>
        <source>An evening counts when at least two of them play.</source>
        <translation>O seară se socotește dacă joacă cel puțin doi dintre ei.</translation>
    </message>
    <message>
        <source>Points for place {place}</source>
        <translation>Puncte pentru locul {place}</translation>
    </message>
    <message>
        <source>Points by place</source>
        <translation>Puncte pentru fiecare loc</translation>
    </message>
    <message>
        <source>Give the group a name.</source>
        <translation>Dă-i grupului un nume.</translation>
    </message>
    <message>
        <source>Another group has this name.</source>
        <translation>Alt grup are deja acest nume.</translation>
    </message>
    <message>
        <source>Tick at least two people.</source>
        <translation>Bifează cel puțin doi jucători.</translation>
    </message>
    <message numerus="yes">
        <source>A group can have at most %n member(s).</source>
        <translation>
            <numerusform>Un grup poate avea cel mult un membru.</numerusform>
            <numerusform>Un grup poate avea cel mult %n membri.</numerusform>
            <numerusform>Un grup poate avea cel mult %n de membri.</numerusform>
        </translation>
    </message>
    <message>
        <source>A place cannot get more points than the one before it.</source>
        <translation>Un loc nu poate aduce mai multe puncte decât cel dinaintea lui.</translation>
    </message>
    <message>
        <source>Name, members and points…</source>
        <translation>Nume, membri și puncte…</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>Începe un sezon nou…</translation>
    </message>
    <message>
        <source>New group…</source>
        <translation>Grup nou…</translation>
    </message>
    <message>
        <source>Delete this group…</source>
        <translation>Șterge grupul…</translation>
    </message>
    <message>
        <source>Groups and seasons</source>
        <translation>Grupuri și sezoane</translation>
    </message>
    <message>
        <source>Delete this group?</source>
        <translation>Ștergi acest grup?</translation>
    </message>
    <message>
        <source>“{name}” will be deleted, with its points and seasons. Every match is kept.</source>
        <translation>Grupul „{name}” se șterge, cu punctajul și sezoanele lui. Toate partidele rămân.</translation>
    </message>
    <message>
        <source>Paste the picture into a chat or an e-mail.</source>
        <translation>Lipește imaginea într-un mesaj sau într-un e-mail.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiază imaginea</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Campionat</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>a group</comment>
        <translation>Toată lumea</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Toate sezoanele</translation>
    </message>
    <message>
        <source>Season {year}</source>
        <translation>Sezonul {year}</translation>
    </message>
    <message>
        <source>Since {date}</source>
        <translation>Din {date}</translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>o seară</numerusform>
            <numerusform>%n seri</numerusform>
            <numerusform>%n de seri</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <comment>by place</comment>
        <translation>Puncte</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>{rank}. {name}: {points} (wins: {wins}, evenings: {evenings}, total: {total}, stake: {stake})</source>
        <translation>{rank}. {name}: {points} (victorii: {wins}, seri: {evenings}, total: {total}, miza: {stake})</translation>
    </message>
    <message>
        <source>{rank}. {name}: {points} (wins: {wins}, evenings: {evenings}, total: {total})</source>
        <translation>{rank}. {name}: {points} (victorii: {wins}, seri: {evenings}, total: {total})</translation>
    </message>
    <message>
        <source>Points by place: {scale}.</source>
        <translation>Puncte după loc: {scale}.</translation>
    </message>
    <message>
        <source>The stake adds up the final points; a minus is owed. It is points, never money.</source>
        <translation>La miză se adună punctele finale; cine e pe minus e dator. Sunt doar puncte, niciodată bani.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grup</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Sezon</translation>
    </message>
    <message>
        <source>Share…</source>
        <comment>the standings</comment>
        <translation>Trimite…</translation>
    </message>
    <message>
        <source>The standings appear when the season’s first evening is finished.</source>
        <translation>Clasamentul apare după prima seară încheiată din sezon.</translation>
    </message>
    <message>
        <source>At the table on {date}: {names}</source>
        <translation>La masă pe {date}: {names}</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>Începe un sezon nou</translation>
    </message>
    <message>
        <source>The standings begin again from nothing, and run until you start another season. Earlier seasons are kept.</source>
        <translation>Clasamentul pornește de la zero și ține până începi alt sezon. Sezoanele de până acum se păstrează.</translation>
    </message>
    <message>
        <source>Its first day</source>
        <translation>Prima zi a sezonului</translation>
    </message>
    <message>
        <source>Seasons that you have started</source>
        <translation>Sezoane începute de tine</translation>
    </message>
    <message>
        <source>Join to the one before</source>
        <translation>Unește cu cel dinainte</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>Începe sezonul</translation>
    </message>
    <message>
        <source>A season already starts on this day.</source>
        <translation>În ziua aceasta începe deja un sezon.</translation>
    </message>
    <message numerus="yes">
        <source>A group can start at most %n season(s).</source>
        <translation>
            <numerusform>Un grup poate începe cel mult un sezon.</numerusform>
            <numerusform>Un grup poate începe cel mult %n sezoane.</numerusform>
            <numerusform>Un grup poate începe cel mult %n de sezoane.</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Ziua</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Anul</translation>
    </message>
    <message>
        <source>Rentz prizes cannot be negative. For a Rentz that costs points, choose “Make a contract of your own”.</source>
        <translation>Premiile de la Rentz nu pot fi cu minus. Pentru un Rentz la care se pierd puncte, apasă „Fă un joc al vostru”.</translation>
    </message>
    <message>
        <source>“{name}” is left out: none of its cards is among the {cards} in the deck.</source>
        <translation>Jocul „{name}” rămâne pe dinafară: cărțile lui nu sunt printre cele {cards} din pachet.</translation>
    </message>
    <message>
        <source>From the {lowest} up to the ace</source>
        <translation>De la {lowest} la as</translation>
    </message>
    <message>
        <source>What does each place get with {seats} players?</source>
        <translation>Cât primește fiecare loc, în {seats} jucători?</translation>
    </message>
    <message>
        <source>Your rules do not say yet. Correct this guess, and it will be kept.</source>
        <translation>Regulile voastre nu spun încă. Schimbă ce nu e bine; se ține minte.</translation>
    </message>
    <message>
        <source>With {seats} players: {prizes}</source>
        <translation>În {seats} jucători: {prizes}</translation>
    </message>
    <message>
        <source>The final points are those of the finished sheets.</source>
        <translation>Punctele finale sunt cele de pe foile încheiate.</translation>
    </message>
    <message>
        <source>Whoever played under half of the rounds comes after the others.</source>
        <translation>Cine a jucat sub jumătate din runde se trece după ceilalți.</translation>
    </message>
    <message>
        <source>The sheets</source>
        <translation>Foile</translation>
    </message>
    <message>
        <source>{name} refuses Rentz</source>
        <translation>{name} refuză Rentzul</translation>
    </message>
    <message>
        <source>First, everyone checks whether they may refuse Rentz.</source>
        <translation>Mai întâi, fiecare se uită dacă poate refuza Rentzul.</translation>
    </message>
    <message>
        <source>no tricks</source>
        <translation>nicio levată</translation>
    </message>
    <message>
        <source>You hold no ends: no ace and no nine.</source>
        <translation>N-ai niciun capăt (as sau nouar).</translation>
    </message>
    <message>
        <source>You hold no ends: no ace and no seven.</source>
        <translation>N-ai niciun capăt (as sau șeptar).</translation>
    </message>
    <message>
        <source>You hold no ends: no ace and no five.</source>
        <translation>N-ai niciun capăt (as sau cinciar).</translation>
    </message>
    <message>
        <source>You hold no ends: no ace and no three.</source>
        <translation>N-ai niciun capăt (as sau treiar).</translation>
    </message>
    <message>
        <source>{name}, will you refuse Rentz?</source>
        <translation>La rând: {name}
Refuzi Rentzul?</translation>
    </message>
    <message>
        <source>Refuse Rentz?</source>
        <translation>Refuzi Rentzul?</translation>
    </message>
    <message>
        <source>Nothing left to pick</source>
        <translation>nu mai are de ales</translation>
    </message>
    <message>
        <source>Each contract is picked once, and the chooser plays first</source>
        <translation>Fiecare joc se alege o singură dată; cine alege joacă primul</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>nicio carte</translation>
    </message>
    <message>
        <source>No phone is connected</source>
        <translation>Niciun telefon conectat</translation>
    </message>
    <message>
        <source>Points for each card or trick</source>
        <translation>Cât face o carte sau o levată</translation>
    </message>
    <message>
        <source>All, one after another</source>
        <translation>Toate, unul după altul</translation>
    </message>
    <message>
        <source>Nobody may refuse again in this round.</source>
        <translation>În runda asta nu se mai poate refuza.</translation>
    </message>
    <message>
        <source>Decisions: {decisions}. None was a mistake.</source>
        <translation>Decizii: {decisions}. Nicio greșeală printre ele.</translation>
    </message>
    <message>
        <source>When tricks cost points</source>
        <translation>Când levatele costă</translation>
    </message>
    <message>
        <source>Give a penalty away</source>
        <translation>Dă minusul altcuiva</translation>
    </message>
    <message>
        <source>A penalty card costs whoever takes its trick. When a higher card is on the table, or you cannot follow suit, that is someone else, so play it then. Such a chance may not come again, and a penalty card that stays in your hand often ends up in your own trick.</source>
        <translation>O carte cu minus îl costă pe cel care ia levata. Când pe masă e o carte mai mare sau când nu ai la culoare, acela e altcineva, așa că atunci s-o dai. Prilejul poate să nu mai vină, iar o carte cu minus rămasă în mână ajunge des în levata ta.</translation>
    </message>
    <message>
        <source>{name} takes this trick, and so pays for your {better}.</source>
        <translation>{name} ia levata, deci plătește pentru {better}.</translation>
    </message>
    <message>
        <source>{better} cannot take this trick, so someone else pays for it.</source>
        <translation>Cu {better} nu poți lua levata, deci plătește altcineva.</translation>
    </message>
    <message>
        <source>Someone may have to beat {better} now, and would then pay for it.</source>
        <translation>Cineva poate fi silit acum să bată {better}, și atunci plătește el.</translation>
    </message>
    <message>
        <source>Do not take your own penalty</source>
        <translation>Nu-ți lua singur minusul</translation>
    </message>
    <message>
        <source>A high penalty card often takes its own trick, and then you pay for it. Hold it until a higher card is on the table, or until you cannot follow suit. If you must take a trick, take it with a card that costs less.</source>
        <translation>O carte mare cu minus își ia des propria levată, și atunci o plătești tu. Ține-o până e pe masă una mai mare sau până nu ai la culoare. Dacă trebuie să iei o levată, fă-o cu o carte care costă mai puțin.</translation>
    </message>
    <message>
        <source>{worse} would take this trick, and you would pay for it yourself.</source>
        <translation>Cu {worse} ai lua levata și ai plăti chiar tu cartea asta.</translation>
    </message>
    <message>
        <source>{worse} may well take this trick, and you would pay for it yourself.</source>
        <translation>Cu {worse} poți foarte bine să iei levata, și ai plăti chiar tu cartea asta.</translation>
    </message>
    <message>
        <source>Stay under</source>
        <translation>Intră dedesubt</translation>
    </message>
    <message>
        <source>You must follow suit, but you need not go higher. A card below the highest one on the table cannot take the trick. Stay under when the trick already costs something, or when a player after you may add a penalty to it.</source>
        <translation>Trebuie să răspunzi la culoare, dar nu și să urci. O carte mai mică decât cea mai mare de pe masă nu poate lua levata. Intră dedesubt când levata costă deja sau când cineva de după tine poate pune în ea un minus.</translation>
    </message>
    <message>
        <source>{better} cannot take this trick, and leaves {cards} to someone else.</source>
        <translation>Cu {better} nu poți lua levata și lași {cards} altcuiva.</translation>
    </message>
    <message>
        <source>{better} stays under {top}. {worse} may take the trick, with any penalty in it.</source>
        <translation>{better} intră sub {top}. Cu {worse} poți lua levata, cu tot cu minusurile din ea.</translation>
    </message>
    <message>
        <source>{better} stays under {top}, so someone else takes this trick.</source>
        <translation>{better} intră sub {top}, deci levata o ia altcineva.</translation>
    </message>
    <message>
        <source>Stay off the lead</source>
        <translation>Nu intra la mână</translation>
    </message>
    <message>
        <source>Whoever takes a trick must lead to the next. If you have no low card that the others must beat, you take that one too, and perhaps all the rest. So before you take even a cheap trick, look at what you would lead next.</source>
        <translation>Cine ia o levată o începe pe următoarea. Dacă nu ai o carte mică pe care ceilalți să fie siliți s-o bată, o iei și pe aceea, poate chiar pe toate. Așa că, înainte să iei fie și o levată ieftină, vezi cu ce ai ieși după ea.</translation>
    </message>
    <message>
        <source>If {worse} takes this trick, you must lead, and may not lose the lead again.</source>
        <translation>Dacă iei levata cu {worse}, ești la mână și poate nu mai scapi.</translation>
    </message>
    <message>
        <source>Duck with your highest safe card</source>
        <translation>Intră dedesubt cu cea mai mare</translation>
    </message>
    <message>
        <source>Every card below the highest one on the table loses the trick equally well. So play the highest of them, and keep the lower ones. Under a king, give the queen and not the nine: the nine can duck again next time.</source>
        <translation>Orice carte mai mică decât cea mai mare de pe masă pierde levata la fel de bine. Așa că dă-o pe cea mai mare dintre ele și ține-le pe cele mici. Sub popă dă dama, nu nouarul: nouarul intră dedesubt și data viitoare.</translation>
    </message>
    <message>
        <source>{better} still stays under {top}, and you keep the lower {worse} for later.</source>
        <translation>{better} tot intră sub {top}, iar {worse}, mai mică, îți rămâne pentru mai târziu.</translation>
    </message>
    <message>
        <source>Leave room above you</source>
        <translation>Lasă loc deasupra ta</translation>
    </message>
    <message>
        <source>When you cannot stay under, the trick is not yours yet if others play after you. Go over by as little as you can. A player who holds only higher cards in the suit must then take the trick from you.</source>
        <translation>Când nu poți intra dedesubt, levata încă nu e a ta dacă mai joacă alții după tine. Urcă cât mai puțin. Cine are la culoare doar cărți mai mari va trebui atunci să ia el levata.</translation>
    </message>
    <message>
        <source>A later player may have to beat {better} with {card}, which stays under {worse}.</source>
        <translation>Cineva de după tine poate fi silit să bată {better} cu {card}, care ar intra sub {worse}.</translation>
    </message>
    <message>
        <source>If you must take, take high</source>
        <translation>Dacă tot iei, fă-o cu cea mare</translation>
    </message>
    <message>
        <source>If a trick will be yours whatever you play, it costs the same with a high card as with a low one. Use up the high card, unless it is a penalty itself. The low one may lose a trick for you later.</source>
        <translation>Dacă levata e a ta orice ai juca, te costă la fel cu o carte mare ca și cu una mică. Scapă de cea mare, dacă nu e chiar ea cu minus. Cu cea mică poți pierde o levată mai târziu.</translation>
    </message>
    <message>
        <source>Either card takes this trick, so use up {better} and keep {worse}.</source>
        <translation>Iei levata cu oricare, așa că scapă de {better} și ține {worse}.</translation>
    </message>
    <message>
        <source>Even {worse} may take this trick, so use up {better} and keep the lower card.</source>
        <translation>Și cu {worse} poți lua levata, așa că scapă de {better} și ține cartea mai mică.</translation>
    </message>
    <message>
        <source>Cash, then exit</source>
        <translation>Întâi încasează, apoi ieși</translation>
    </message>
    <message>
        <source>A card that nobody can beat takes a trick whenever its suit is played. Lead it while the others can still follow, and then give up the lead with a low card. In the other order, it wins later, when you have no low card left to get off the lead.</source>
        <translation>O carte pe care nu o bate nimeni ia o levată oricând se joacă acea culoare. Joac-o cât ceilalți mai au la culoare, apoi ieși din mână cu o carte mică. În ordine inversă, ia mai târziu, când nu mai ai cu ce să ieși din mână.</translation>
    </message>
    <message>
        <source>{better} must win. Lead it first, while you still have {worse} to get off the lead.</source>
        <translation>{better} ia oricum. Începe cu ea, cât mai ai {worse} ca să ieși din mână.</translation>
    </message>
    <message>
        <source>Throw your most dangerous card</source>
        <translation>Aruncă ce ai mai periculos</translation>
    </message>
    <message>
        <source>When you cannot follow suit, you may throw any card. Throw the one that is most likely to take a costly trick later: a high card with few low ones beside it, or one that could catch a penalty card. A high card is harmless in a suit that nobody else can lead.</source>
        <translation>Când nu ai la culoare, poți arunca orice. Aruncă acea carte care poate lua cel mai ușor o levată scumpă mai târziu: una mare cu puține mici alături sau una care poate prinde un minus. O carte mare nu strică într-o culoare pe care nu o mai poate cere nimeni.</translation>
    </message>
    <message>
        <source>You cannot follow suit, so throw {better} and keep the lower {worse}.</source>
        <translation>Nu ai la culoare, așa că aruncă {better} și ține cartea mai mică, {worse}.</translation>
    </message>
    <message>
        <source>Throw {better} while you can: if you keep it, it may catch {card}.</source>
        <translation>Aruncă {better} cât poți: dacă rămâne în mână, poate prinde {card}.</translation>
    </message>
    <message>
        <source>Nobody else can lead {suit}, so {worse} can wait. {better} may take a trick.</source>
        <translation>Nimeni altcineva nu mai poate cere {suit}, deci {worse} poate aștepta. Cu {better} riști să iei o levată.</translation>
    </message>
    <message>
        <source>{better} has fewer low cards beside it than {worse}, and may take a trick.</source>
        <translation>{better} are mai puține cărți mici alături decât {worse} și poate lua o levată.</translation>
    </message>
    <message>
        <source>{better} is more likely than {worse} to take a trick later.</source>
        <translation>Dacă îți rămâne în mână, {better} riscă mai mult decât {worse} să ia o levată.</translation>
    </message>
    <message>
        <source>Shed a danger on a safe trick</source>
        <translation>Profită de o levată sigură</translation>
    </message>
    <message>
        <source>A high card will take a trick sooner or later, so choose a cheap one for it. The safest is a trick with no penalty card to which you play last. Next comes the first round of a suit, when the others can still follow and cannot throw penalties.</source>
        <translation>O carte mare tot ia o levată până la urmă, așa că alege-i una ieftină. Cea mai sigură e o levată fără cărți cu minus, la care joci ultimul. Urmează prima levată dintr-o culoare, când ceilalți mai au ce răspunde și nu pot arunca minusuri.</translation>
    </message>
    <message>
        <source>While the others may still have {suit}, {better} costs less than it will later.</source>
        <translation>Cât ceilalți mai pot avea {suit}, {better} te costă mai puțin decât mai târziu.</translation>
    </message>
    <message>
        <source>You play last and the trick holds no penalty card, so get rid of {better} now.</source>
        <translation>Joci ultimul și în levată nu e nicio carte cu minus, așa că scapă acum de {better}.</translation>
    </message>
    <message>
        <source>Keep low cards for the last trick</source>
        <translation>Ține cărți mici pentru sfârșit</translation>
    </message>
    <message>
        <source>Where the last trick costs points, the early ones are the cheap ones. Use them to get rid of your high cards, and keep your lowest for the end.</source>
        <translation>Unde ultima levată costă, primele sunt cele ieftine. Folosește-le ca să scapi de cărțile mari și ține-le pe cele mai mici pentru sfârșit.</translation>
    </message>
    <message>
        <source>Get rid of {better} now, and keep {worse}, which is less likely to take a trick.</source>
        <translation>Scapă acum de {better} și ține {worse}, cu care iei mai greu o levată.</translation>
    </message>
    <message>
        <source>Smoke out the penalty</source>
        <translation>Scoate minusul la iveală</translation>
    </message>
    <message>
        <source>If someone else holds a big penalty card, such as the king of hearts, lead low cards of its suit. Its holder must follow, runs out of low ones, and takes the trick with it. If you wait, it may be thrown on a trick of yours.</source>
        <translation>Dacă altcineva are o carte cu minus mare, cum e popa de cupă, cere culoarea ei cu cărți mici. Cine o are trebuie să răspundă, rămâne fără mici și ia levata cu ea. Dacă aștepți, poate fi aruncată pe o levată de-a ta.</translation>
    </message>
    <message>
        <source>{better} is too low to catch {card}, and its holder must follow suit.</source>
        <translation>Cu {better} nu poți prinde {card}, iar cine are cartea trebuie să răspundă la culoare.</translation>
    </message>
    <message>
        <source>Do not lead a spent suit</source>
        <translation>Nu cere o culoare terminată</translation>
    </message>
    <message>
        <source>Count the cards that have gone in each suit, and note who has failed to follow. In a suit that the others have run out of, even a low card takes the trick, and they throw their penalties on it. Lead a suit that they must follow.</source>
        <translation>Numără cărțile ieșite din fiecare culoare și ține minte cine nu a răspuns. Într-o culoare pe care ceilalți au terminat-o, ia levata și o carte mică, iar ei își aruncă minusurile pe ea. Cere o culoare la care trebuie să răspundă.</translation>
    </message>
    <message>
        <source>Nobody else holds {suit}, so {worse} is sure to take the trick.</source>
        <translation>Nimeni altcineva nu mai are {suit}, deci cu {worse} iei sigur levata.</translation>
    </message>
    <message>
        <source>{name} has no {suit}, and may throw a penalty on your {worse}.</source>
        <translation>{name} nu are {suit} și poate arunca un minus pe {worse}.</translation>
    </message>
    <message>
        <source>The others hold so few {suit} that someone may throw a penalty on {worse}.</source>
        <translation>Ceilalți au atât de puține cărți de {suit}, încât cineva poate arunca un minus pe {worse}.</translation>
    </message>
    <message>
        <source>Lead a card that will be beaten</source>
        <translation>Ieși cu o carte mică</translation>
    </message>
    <message>
        <source>When you lead, the others stay under your card if they can. What counts is not its rank, but how many of the cards that they still hold in its suit are lower. With none lower and at least one higher, someone else must take the trick.</source>
        <translation>Când începi levata, ceilalți intră sub cartea ta dacă pot. Nu contează cât e de mare, ci câte dintre cărțile lor din acea culoare sunt mai mici. Dacă niciuna nu e mai mică și măcar una e mai mare, levata o ia altcineva.</translation>
    </message>
    <message>
        <source>The others hold only higher {suit} than {better}, so you lose this trick.</source>
        <translation>La {suit}, ceilalți au doar cărți mai mari decât {better}, deci pierzi levata.</translation>
    </message>
    <message>
        <source>The others can stay under {worse} more easily than under {better}.</source>
        <translation>Ceilalți intră mai ușor sub {worse} decât sub {better}.</translation>
    </message>
    <message>
        <source>Empty a suit</source>
        <translation>Golește o culoare</translation>
    </message>
    <message>
        <source>Once you hold no card of a suit, you may throw anything when it is led. That is the surest way to get rid of a penalty card or a dangerous ace. So play your short suits early, while the others still have enough of them to lead.</source>
        <translation>Când nu mai ai nicio carte dintr-o culoare, poți arunca orice dacă se cere. Așa scapi cel mai sigur de o carte cu minus sau de un as periculos. Joacă deci devreme culorile scurte, cât ceilalți mai au cu ce să le ceară.</translation>
    </message>
    <message>
        <source>After {better} you hold one card in {suit}. Once that goes, you can discard.</source>
        <translation>După {better} rămâi cu o singură carte de {suit}. Când o dai și pe ea, poți arunca altceva.</translation>
    </message>
    <message>
        <source>{better} is your last card in {suit}, so you can discard when they are led.</source>
        <translation>{better} e ultima ta carte de {suit}: când se cere culoarea, poți arunca altceva.</translation>
    </message>
    <message>
        <source>Keep a guard</source>
        <translation>Ține o gardă</translation>
    </message>
    <message>
        <source>A low card guards the high ones of its suit: when that suit is led, you play it in their place. Each guard buys one more round in which to get rid of the danger. Do not lead or throw a guard while you have another card to spare.</source>
        <translation>O carte mică le păzește pe cele mari din culoarea ei: când se cere culoarea, o dai în locul lor. Fiecare gardă îți mai dă o levată de răgaz ca să scapi de pericol. Nu ieși cu o gardă și nu o arunca atâta timp cât ai altă carte de dat.</translation>
    </message>
    <message>
        <source>Keep {worse}: when {suit} are led, you can play it in place of {card}.</source>
        <translation>Ține {worse}: când se cere {suit}, ai ce da în loc de {card}.</translation>
    </message>
    <message>
        <source>Keep an exit card</source>
        <translation>Ține o carte de ieșire</translation>
    </message>
    <message>
        <source>An exit card is so low that the others must beat it when you lead it. If you may have to take a trick later, keep one, so that you take just that trick and not all the rest. Play a middling card first, while that is still cheap.</source>
        <translation>O carte de ieșire e atât de mică încât ceilalți trebuie s-o bată când o ceri. Dacă s-ar putea să iei o levată mai târziu, ține una, ca să iei doar levata aceea, nu tot restul. Joacă întâi o carte mijlocie, cât încă nu costă mult.</translation>
    </message>
    <message>
        <source>Keep {worse}: if you take a trick later, you can lead it to lose the next.</source>
        <translation>Ține {worse}: dacă iei o levată mai târziu, cu ea ieși din mână.</translation>
    </message>
    <message>
        <source>Take the risk early</source>
        <translation>Riscă de la început</translation>
    </message>
    <message>
        <source>With a high and a low card in a suit, you can duck only once. The later rounds of a suit are the dearer ones, since more players have run out and throw penalties. So play the higher card while the trick is cheap, and save the low one.</source>
        <translation>Cu o carte mare și una mică într-o culoare, poți intra dedesubt o singură dată. Levatele târzii ale unei culori sunt mai scumpe, fiindcă tot mai mulți nu mai au și aruncă minusuri. Așa că dă cartea mai mare cât levata e ieftină și ține-o pe cea mică.</translation>
    </message>
    <message>
        <source>Risk {better} now, and keep the lower {worse} for when {suit} are played again.</source>
        <translation>Riscă acum {better} și ține cartea mai mică, {worse}, pentru când se joacă iar {suit}.</translation>
    </message>
    <message>
        <source>Lead an unguarded card early</source>
        <translation>Întâi cartea fără gardă</translation>
    </message>
    <message>
        <source>A card with no low one beside it cannot duck when someone else leads its suit. The longer you wait, the more likely it is to take a trick with penalties in it. Lead it yourself while the others can still follow, and keep the suits in which you can duck.</source>
        <translation>O carte fără una mică alături nu poate intra dedesubt când altcineva îi cere culoarea. Cu cât aștepți, cu atât e mai probabil să ia o levată cu minusuri. Cere-o tu, cât ceilalți mai au la culoare, și păstrează culorile la care poți intra dedesubt.</translation>
    </message>
    <message>
        <source>You have little to duck with in {suit}, so lead {better} while it is cheap.</source>
        <translation>La {suit} nu prea ai cu ce intra dedesubt, așa că ieși cu {better} cât e ieftin.</translation>
    </message>
    <message>
        <source>Choose the next suit yourself</source>
        <translation>Alege tu culoarea următoare</translation>
    </message>
    <message>
        <source>Some cards are dangerous only when their suit is led, such as a king of hearts with no low heart beside it. Then a cheap trick is worth taking: you choose the next suit, and gain time to empty one and throw the danger away.</source>
        <translation>Unele cărți sunt periculoase doar când li se cere culoarea, cum e popa de cupă fără o cupă mică alături. Atunci merită luată o levată ieftină: alegi tu culoarea următoare și câștigi timp să golești una și să arunci pericolul.</translation>
    </message>
    <message>
        <source>Go for the lead with {better}, or someone may lead {suit} while you hold {card}.</source>
        <translation>Încearcă să intri la mână cu {better}, altfel cineva poate cere {suit} cât mai ai {card}.</translation>
    </message>
    <message>
        <source>About Rentz</source>
        <translation>Despre Rentz</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>text</comment>
        <translation>Decupează</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>text</comment>
        <translation>Copiază</translation>
    </message>
    <message>
        <source>Paste</source>
        <comment>text</comment>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selectează tot</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a menu</comment>
        <translation>Editare</translation>
    </message>
    <message>
        <source>View</source>
        <comment>a menu</comment>
        <translation>Vizualizare</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fereastră</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizează</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajutor</translation>
    </message>
    <message>
        <source>Version {version}. Rentz is free software, under the MIT licence.</source>
        <translation>Versiunea {version}. Rentz este software liber, sub licența MIT.</translation>
    </message>
    <message>
        <source>{part}: {message}</source>
        <translation>{part}: {message}</translation>
    </message>
    <message>
        <source>Move to a new computer</source>
        <translation>Mută pe alt calculator</translation>
    </message>
    <message>
        <source>One file holds all your matches, score pads, rules and settings. It is a backup too.</source>
        <translation>Un singur fișier cuprinde toate partidele, carnetele de scor, regulile și setările tale. Este bun și drept copie de siguranță.</translation>
    </message>
    <message>
        <source>1. On the old computer</source>
        <translation>1. Pe calculatorul vechi</translation>
    </message>
    <message>
        <source>Save everything…</source>
        <translation>Salvează tot…</translation>
    </message>
    <message>
        <source>2. On the new computer</source>
        <translation>2. Pe calculatorul nou</translation>
    </message>
    <message>
        <source>Bring the file in…</source>
        <translation>Adu fișierul…</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>o partidă</numerusform>
            <numerusform>%n partide</numerusform>
            <numerusform>%n de partide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n score pad(s)</source>
        <translation>
            <numerusform>un carnet de scor</numerusform>
            <numerusform>%n carnete de scor</numerusform>
            <numerusform>%n de carnete de scor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted match(es)</source>
        <translation>
            <numerusform>o partidă ștearsă</numerusform>
            <numerusform>%n partide șterse</numerusform>
            <numerusform>%n de partide șterse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of house rules</source>
        <translation>
            <numerusform>un set de reguli ale casei</numerusform>
            <numerusform>%n seturi de reguli ale casei</numerusform>
            <numerusform>%n de seturi de reguli ale casei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n remembered table(s)</source>
        <translation>
            <numerusform>o masă ținută minte</numerusform>
            <numerusform>%n mese ținute minte</numerusform>
            <numerusform>%n de mese ținute minte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n championship group(s)</source>
        <translation>
            <numerusform>un grup de campionat</numerusform>
            <numerusform>%n grupuri de campionat</numerusform>
            <numerusform>%n de grupuri de campionat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) of players</source>
        <translation>
            <numerusform>un nume de jucător</numerusform>
            <numerusform>%n nume de jucători</numerusform>
            <numerusform>%n de nume de jucători</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) of the day</source>
        <translation>
            <numerusform>o partidă a zilei</numerusform>
            <numerusform>%n partide ale zilei</numerusform>
            <numerusform>%n de partide ale zilei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>un exercițiu</numerusform>
            <numerusform>%n exerciții</numerusform>
            <numerusform>%n de exerciții</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) passed</source>
        <translation>
            <numerusform>o lecție trecută</numerusform>
            <numerusform>%n lecții trecute</numerusform>
            <numerusform>%n de lecții trecute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>o setare</numerusform>
            <numerusform>%n setări</numerusform>
            <numerusform>%n de setări</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>o imagine</numerusform>
            <numerusform>%n imagini</numerusform>
            <numerusform>%n de imagini</numerusform>
        </translation>
    </message>
    <message>
        <source>This will be added</source>
        <translation>Se vor adăuga acestea</translation>
    </message>
    <message>
        <source>Nothing that is already on this computer is replaced.</source>
        <translation>Nimic din ce este deja pe acest calculator nu se înlocuiește.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) here went on differently there, so both are kept.</source>
        <translation>
            <numerusform>O partidă de aici a continuat altfel acolo, așa că se păstrează ambele variante.</numerusform>
            <numerusform>%n partide de aici au continuat altfel acolo, așa că se păstrează ambele variante.</numerusform>
            <numerusform>%n de partide de aici au continuat altfel acolo, așa că se păstrează ambele variante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Adaugă</translation>
    </message>
    <message>
        <source>{percent}% is done.</source>
        <translation>S-a făcut {percent}%.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>its look</comment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Spatele cărților</translation>
    </message>
    <message>
        <source>My picture</source>
        <translation>Poza mea</translation>
    </message>
    <message>
        <source>Use a picture…</source>
        <translation>Folosește o poză…</translation>
    </message>
    <message>
        <source>Remove my picture</source>
        <translation>Scoate poza mea</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Alege o poză</translation>
    </message>
    <message>
        <source>{file} cannot be used.</source>
        <translation>Fișierul {file} nu poate fi folosit.</translation>
    </message>
    <message>
        <source>The picture could not be kept</source>
        <translation>Poza nu a putut fi păstrată</translation>
    </message>
    <message>
        <source>The picture could not be removed</source>
        <translation>Poza nu a putut fi scoasă</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation>Masa și cărțile</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Mâna mea</translation>
    </message>
    <message>
        <source>During play</source>
        <translation>În timpul jocului</translation>
    </message>
    <message>
        <source>Page of the settings</source>
        <translation>Pagina de setări</translation>
    </message>
    <message>
        <source>Tap a suit to move it to the left.</source>
        <translation>Apasă pe o culoare ca s-o muți la stânga.</translation>
    </message>
    <message>
        <source>Rising: the ace last</source>
        <translation>Crescător: asul la urmă</translation>
    </message>
    <message>
        <source>Falling: the ace first</source>
        <translation>Descrescător: asul primul</translation>
    </message>
    <message>
        <source>Order of the suits</source>
        <translation>Ordinea culorilor</translation>
    </message>
    <message>
        <source>Order within a suit</source>
        <translation>Ordinea în fiecare culoare</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Postav verde</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noapte</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vin</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nuc</translation>
    </message>
    <message>
        <source>Linen</source>
        <translation>Pânză de in</translation>
    </message>
    <message>
        <source>Kilim</source>
        <translation>Scoarță</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stele</translation>
    </message>
    <message>
        <source>Blouse</source>
        <translation>Altiță</translation>
    </message>
    <message>
        <source>Firs</source>
        <translation>Brazi</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Poartă</translation>
    </message>
    <message>
        <source>The file is larger than {most} MB.</source>
        <translation>Fișierul are peste {most} MB.</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG or WebP picture. Save it as one first.</source>
        <translation>Nu este o poză JPEG, PNG sau WebP. Salveaz-o mai întâi într-unul dintre aceste formate.</translation>
    </message>
    <message>
        <source>The picture has more than {most} megapixels. Make it smaller first.</source>
        <translation>Poza are peste {most} de megapixeli. Micșoreaz-o mai întâi.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Poza este deteriorată.</translation>
    </message>
    <message>
        <source>Moves it to the left</source>
        <translation>Se mută la stânga</translation>
    </message>
    <message>
        <source>Moves it to the end</source>
        <translation>Se mută la urmă</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Găsește cea mai bună mutare.</translation>
    </message>
    <message>
        <source>Human, no hints</source>
        <translation>Jucător, fără sfaturi</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Calculator: {level}</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Mai multe opțiuni</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Alte reguli</translation>
    </message>
    <message>
        <source>Against the table’s average, this hand makes about {ours}; a new deal, {theirs}.</source>
        <translation>Față de media mesei, cărțile astea fac cam {ours}; altele noi, {theirs}.</translation>
    </message>
    <message>
        <source>Against the table’s average, this hand makes about {ours} in {better}, and {theirs} in {worse}.</source>
        <translation>Față de media mesei, cărțile astea fac cam {ours} la {better} și {theirs} la {worse}.</translation>
    </message>
    <message>
        <source>Over the whole match, this is worth about {count} more than {worse}.</source>
        <translation>Pe toată partida, aduce cam {count} în plus față de {worse}.</translation>
    </message>
    <message>
        <source>With {card} you go out before anybody else moves.</source>
        <translation>Cu {card} termini cărțile înainte să mai pună altcineva.</translation>
    </message>
    <message>
        <source>{better} and {worse} are equally strong, but their points differ by {count}.</source>
        <translation>{better} și {worse} sunt la fel de tari, dar punctele lor diferă cu {count}.</translation>
    </message>
    <message>
        <source>Expect about {ours} this round with {better}, and {theirs} with {worse}.</source>
        <translation>Te poți aștepta la vreo {ours} în runda asta cu {better} și la {theirs} cu {worse}.</translation>
    </message>
    <message>
        <source>With {better} you are the next to go out {ours}% of the time; with {worse}, {theirs}%.</source>
        <translation>Cu {better} ești următorul care termină în {ours}% din cazuri; cu {worse}, în {theirs}%.</translation>
    </message>
    <message>
        <source>From here you take about {ours} tricks with {better}, and {theirs} with {worse}.</source>
        <translation>Cu {better} mai iei în medie {ours} levate; cu {worse}, {theirs}.</translation>
    </message>
    <message>
        <source>With {better} you take the last trick {ours}% of the time; with {worse}, {theirs}%.</source>
        <translation>Cu {better} iei ultima levată în {ours}% din cazuri; cu {worse}, în {theirs}%.</translation>
    </message>
    <message>
        <source>With {better} you take {cards} in {ours}% of cases; with {worse}, {theirs}%.</source>
        <translation>Cu {better} iei {cards} în {ours}% din cazuri; cu {worse}, în {theirs}%.</translation>
    </message>
    <message>
        <source>From here you take about {ours} {suit} with {better}, and {theirs} with {worse}.</source>
        <translation>Cu {better} mai iei în medie {ours} cărți de {suit}; cu {worse}, {theirs}.</translation>
    </message>
    <message>
        <source>From here you take about {ours} queens with {better}, and {theirs} with {worse}.</source>
        <translation>Cu {better} mai iei în medie {ours} dame; cu {worse}, {theirs}.</translation>
    </message>
    <message>
        <source>Of {cards}, you take about {ours} with {better}, and {theirs} with {worse}.</source>
        <translation>Dintre {cards}, cu {better} iei în medie {ours}; cu {worse}, {theirs}.</translation>
    </message>
    <message>
        <source>When tricks win points</source>
        <translation>Când levatele aduc puncte</translation>
    </message>
    <message>
        <source>Bring your points home</source>
        <translation>Adu-ți punctele acasă</translation>
    </message>
    <message>
        <source>A scoring card counts for whoever takes its trick. When nobody can beat yours, play it and bank its points. If you wait, you may have to give it to someone else’s trick.</source>
        <translation>O carte cu puncte se socotește celui care ia levata. Când pe a ta nu o poate bate nimeni, joac-o și pune punctele deoparte. Dacă aștepți, poate va trebui s-o dai pe levata altcuiva.</translation>
    </message>
    <message>
        <source>Nobody can beat {better} now, so its points are safely yours.</source>
        <translation>Acum nimeni nu poate bate {better}, deci punctele ei sunt ale tale.</translation>
    </message>
    <message>
        <source>Give no points away</source>
        <translation>Nu da puncte de pomană</translation>
    </message>
    <message>
        <source>A scoring card in a trick that you lose is a present for someone else. Give a plain card instead. Keep the scoring one until the higher cards of its suit have gone, or until you play last and it wins.</source>
        <translation>O carte cu puncte într-o levată pe care o pierzi e un cadou pentru altcineva. Dă în locul ei una fără puncte. Ține-o până ies cărțile mai mari din culoarea ei sau până joci ultimul și poți lua cu ea.</translation>
    </message>
    <message>
        <source>{worse} cannot take this trick, so its points go to someone else.</source>
        <translation>Cu {worse} nu poți lua levata, deci punctele ei ajung la altcineva.</translation>
    </message>
    <message>
        <source>{card} can still beat {worse}, and would take its points.</source>
        <translation>{card} încă poate bate {worse} și i-ar lua punctele.</translation>
    </message>
    <message>
        <source>Take the trick while you can</source>
        <translation>Fă levata cât poți</translation>
    </message>
    <message>
        <source>A high card is worth nothing until it has taken a trick, and its suit may not be led again. Taking a trick also gives you the lead, so that you can play your other winners. Hold a high card back only if you know what you are saving it for.</source>
        <translation>O carte mare nu valorează nimic până nu ia o levată, iar culoarea ei poate să nu se mai ceară. Când iei o levată, intri și la mână, deci îți poți juca și celelalte cărți mari. Ține o carte mare doar dacă știi pentru ce o păstrezi.</translation>
    </message>
    <message>
        <source>{better} is sure to take this trick and the lead, and {worse} is not.</source>
        <translation>Cu {better} iei sigur levata și intri la mână; cu {worse}, nu.</translation>
    </message>
    <message>
        <source>{better} has a better chance than {worse} to take this trick and the lead.</source>
        <translation>Cu {better} ai mai multe șanse decât cu {worse} să iei levata și să intri la mână.</translation>
    </message>
    <message>
        <source>Cash before you lose the lead</source>
        <translation>Încasează cât ești la mână</translation>
    </message>
    <message>
        <source>A card that nobody can beat takes a trick only if its suit is led. Once you have lost the lead, the others play their own suits, and you may have to throw your winners away. So play them while the lead is yours.</source>
        <translation>O carte pe care nu o bate nimeni ia o levată doar dacă i se cere culoarea. După ce ai pierdut mâna, ceilalți își joacă culorile lor, iar tu poate va trebui să-ți arunci cărțile mari. Așa că joacă-le cât ești la mână.</translation>
    </message>
    <message>
        <source>Nobody can beat {better}. After {worse} you may lose the lead, and not get it back.</source>
        <translation>Nimeni nu poate bate {better}. După {worse} poți pierde mâna, și poate nu o mai recapeți.</translation>
    </message>
    <message>
        <source>Win with your lowest winner</source>
        <translation>Câștigă cu cea mai mică</translation>
    </message>
    <message>
        <source>If two of your cards are both sure to take a trick, use the lower one. The higher one is more likely to take another.</source>
        <translation>Dacă două dintre cărțile tale iau sigur levata, folosește-o pe cea mai mică. Cea mare are mai multe șanse să ia încă una.</translation>
    </message>
    <message>
        <source>{better} is enough to take this trick, and you keep {worse} for another.</source>
        <translation>Cu {better} iei deja levata, iar {worse} îți rămâne pentru alta.</translation>
    </message>
    <message>
        <source>Save a high card for the prize</source>
        <translation>Pândește cartea cu puncte</translation>
    </message>
    <message>
        <source>While someone else holds a scoring card, your higher cards of its suit are there to catch it. If you play them too soon, its holder follows with a low card, and wins with the prize afterwards. Keep one until the prize shows.</source>
        <translation>Cât timp altcineva are o carte cu puncte, cărțile tale mai mari din culoarea ei sunt acolo ca s-o prindă. Dacă le joci prea devreme, acela răspunde cu una mică și ia apoi singur punctele. Ține una până apare cartea cu puncte.</translation>
    </message>
    <message>
        <source>Keep {worse}: it can catch {card}, which someone else still holds.</source>
        <translation>Ține {worse}: poate prinde {card}, care e încă la altcineva.</translation>
    </message>
    <message>
        <source>Keep the suit of the prize</source>
        <translation>Ține culoarea cărții cu puncte</translation>
    </message>
    <message>
        <source>The fight for a scoring card is decided in its own suit. Every card that you hold there lets you follow once more, without giving up the prize or the card that can catch it. So play and throw from the other suits first.</source>
        <translation>Lupta pentru o carte cu puncte se dă în culoarea ei. Cu fiecare carte pe care o ai acolo mai poți răspunde o dată, fără să dai cartea cu puncte sau pe cea care o poate prinde. Așa că joacă și aruncă întâi din celelalte culori.</translation>
    </message>
    <message>
        <source>Keep {worse}: you need your {suit} in the fight for {card}.</source>
        <translation>Ține {worse}: ai nevoie de cărțile de {suit} în lupta pentru {card}.</translation>
    </message>
    <message>
        <source>Keep high cards for the last trick</source>
        <translation>Ține cărți mari pentru sfârșit</translation>
    </message>
    <message>
        <source>Where the last trick wins points, give the early tricks away with your low cards. Keep your winners for the end: one to get the lead, and one to play last.</source>
        <translation>Unde ultima levată aduce puncte, lasă-le pe primele altora, cu cărțile tale mici. Ține-le pe cele mari pentru sfârșit: una ca să intri la mână și una pentru ultima levată.</translation>
    </message>
    <message>
        <source>Play {better} now, and keep the stronger {worse} for the end.</source>
        <translation>Dă acum {better} și ține cartea mai tare, {worse}, pentru sfârșit.</translation>
    </message>
    <message>
        <source>Lose with a low card</source>
        <translation>Pierde cu o carte mică</translation>
    </message>
    <message>
        <source>If a trick is lost, or a higher card is likely to come, give the card that has the least future. Every high card that falls makes your middling ones stronger, so keep those.</source>
        <translation>Dacă levata e pierdută sau urmează probabil o carte mai mare, dă cartea cu cel mai puțin viitor. Fiecare carte mare care iese le întărește pe cele mijlocii ale tale, așa că pe acelea ține-le.</translation>
    </message>
    <message>
        <source>You cannot take this trick, so give {better}. {worse} may take one later.</source>
        <translation>Nu poți lua levata, așa că dă {better}. Cu {worse} poți lua una mai târziu.</translation>
    </message>
    <message>
        <source>{card} can still beat {worse}, so play {better} and keep {worse} for later.</source>
        <translation>{card} încă poate bate {worse}, așa că dă {better} și ține {worse} pentru mai târziu.</translation>
    </message>
    <message>
        <source>Draw out the higher cards</source>
        <translation>Scoate cărțile mai mari</translation>
    </message>
    <message>
        <source>A king is a winner once the ace has gone. If you hold several cards of such a suit, lead one to force the higher card out. Do it early, while you still have a winner in another suit to get the lead back.</source>
        <translation>Popa câștigă după ce a ieșit asul. Dacă ai mai multe cărți dintr-o asemenea culoare, cere-o ca să scoți cartea mai mare. Fă-o devreme, cât mai ai în altă culoare o carte cu care să intri iar la mână.</translation>
    </message>
    <message>
        <source>Leading {suit} may draw out {cards}, and make your {card} a winner.</source>
        <translation>Dacă ceri {suit}, poți scoate {cards}, și atunci {card} câștigă.</translation>
    </message>
    <message>
        <source>Save a winner for a richer trick</source>
        <translation>Așteaptă o levată mai bogată</translation>
    </message>
    <message>
        <source>Where only certain cards score, a trick without them is worth nothing. While the others can follow suit, they keep their scoring cards. Save your high card for later, when they have run out and have to throw points on it.</source>
        <translation>Unde doar anumite cărți aduc puncte, o levată fără ele nu valorează nimic. Cât pot răspunde la culoare, ceilalți își țin cărțile cu puncte. Păstrează cartea mare pentru mai târziu, când nu mai au și trebuie să arunce puncte pe ea.</translation>
    </message>
    <message>
        <source>This trick is unlikely to score, so keep {worse} for one on which points may fall.</source>
        <translation>Levata asta n-o să prea aducă puncte, așa că ține {worse} pentru una pe care pot cădea.</translation>
    </message>
    <message>
        <source>Make use of your long suit</source>
        <translation>Folosește culoarea lungă</translation>
    </message>
    <message>
        <source>When the others have run out of a suit, even your lowest card in it takes a trick, as long as you have the lead. So lead your long suit to use theirs up, and when you cannot follow, throw from another.</source>
        <translation>Când ceilalți au terminat o culoare, ia o levată și cea mai mică dintre cărțile tale de acolo, dacă ești la mână. Așa că cere culoarea lungă, ca să le-o termini, iar când nu ai la culoare, aruncă din alta.</translation>
    </message>
    <message>
        <source>Lead {suit}: once the others have none left, even your low ones take tricks.</source>
        <translation>Cere {suit}: când ceilalți nu mai au, iei levate și cu cele mici.</translation>
    </message>
    <message>
        <source>Keep your {suit}: once the others have none, even {worse} can take a trick.</source>
        <translation>Ține cărțile de {suit}: când ceilalți nu mai au, poți lua o levată și cu {worse}.</translation>
    </message>
    <message>
        <source>Keep a way back to the lead</source>
        <translation>Ține o carte de intrare</translation>
    </message>
    <message>
        <source>A winner in a suit that the others will lead brings you the lead back. A winner in a suit that they lack takes a trick only if you lead it yourself. So play or throw those first, and keep the one that can stop their suit.</source>
        <translation>O carte mare într-o culoare pe care o vor cere ceilalți te aduce iar la mână. Una dintr-o culoare pe care ei nu o au ia o levată doar dacă o ceri tu. Așa că joacă-le sau aruncă-le întâi pe acestea și ține-o pe cea care le poate opri culoarea.</translation>
    </message>
    <message>
        <source>Keep {worse}: it can take a later trick in {suit}, and with it the lead.</source>
        <translation>Ține {worse}: cu ea poți lua mai târziu o levată la {suit} și intri la mână.</translation>
    </message>
    <message>
        <source>Let the others open a suit</source>
        <translation>Lasă-i pe ei să ceară culoarea</translation>
    </message>
    <message>
        <source>If you lead a card that is high but not the highest, everyone sees it and beats it if they can. If someone else leads the suit, you see some of their cards before you choose yours. So lead another suit, and wait.</source>
        <translation>Dacă ieși cu o carte mare, dar nu cea mai mare, toți o văd și o bat dacă pot. Dacă altcineva cere culoarea, vezi câteva dintre cărțile lor înainte s-o alegi pe a ta. Așa că cere altă culoare și așteaptă.</translation>
    </message>
    <message>
        <source>If you lead {worse}, {card} can beat it. Wait until someone else leads {suit}.</source>
        <translation>Dacă ieși cu {worse}, o poate bate {card}. Așteaptă să ceară altcineva {suit}.</translation>
    </message>
    <message>
        <source>No single idea explains it.</source>
        <translation>Nu o explică o singură idee.</translation>
    </message>
    <message>
        <source>The last change to the sheet is taken back, for everyone.</source>
        <translation>Ultima schimbare de pe foaie se anulează, pentru toată lumea.</translation>
    </message>
    <message>
        <source>Play goes on, for at least one more round. The stake is settled at the new end.</source>
        <translation>Se joacă mai departe, măcar încă o rundă. Miza se socotește din nou la sfârșit.</translation>
    </message>
    <message>
        <source>Write down round {round}</source>
        <translation>Trece runda {round} pe foaie</translation>
    </message>
    <message>
        <source>What did {name} pick?</source>
        <translation>Ce a ales {name}?</translation>
    </message>
    <message>
        <source>A new sheet begins for everyone, with the same people and rules.</source>
        <translation>Începe o foaie nouă pentru toată lumea, cu aceiași jucători și aceleași reguli.</translation>
    </message>
    <message>
        <source>Correct this line</source>
        <translation>Corectează rândul</translation>
    </message>
    <message>
        <source>A new match begins for everyone, with the same people and rules.</source>
        <translation>Începe o partidă nouă pentru toată lumea, cu aceiași jucători și aceleași reguli.</translation>
    </message>
    <message>
        <source>Let the computer play for {name}</source>
        <translation>Să joace calculatorul pentru {name}</translation>
    </message>
    <message>
        <source>The computer will play for {name}, who can take the seat back at any time.</source>
        <translation>Calculatorul va juca pentru {name}, care își poate lua locul înapoi oricând.</translation>
    </message>
    <message>
        <source>{name} wants to play on.</source>
        <translation>{name} vrea să joace mai departe.</translation>
    </message>
    <message>
        <source>Somebody at the screen wants to play on.</source>
        <translation>Cineva de la ecran vrea să joace mai departe.</translation>
    </message>
    <message>
        <source>{name} would like to stop the match now.</source>
        <translation>{name} ar vrea să opriți partida acum.</translation>
    </message>
    <message>
        <source>Stopping needs a yes from {names}.</source>
        <translation>Ca să vă opriți, mai trebuie un „da” de la {names}.</translation>
    </message>
    <message numerus="yes">
        <source>{payer} pays {payee} %n point(s).</source>
        <translation>
            <numerusform>{payer} plătește %n punct către {payee}.</numerusform>
            <numerusform>{payer} plătește %n puncte către {payee}.</numerusform>
            <numerusform>{payer} plătește %n de puncte către {payee}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>This line leaves the sheet, for everyone.</source>
        <translation>Rândul acesta dispare de pe foaie, pentru toată lumea.</translation>
    </message>
    <message>
        <source>Somebody else has just written these points. Do you want them twice?</source>
        <translation>Altcineva tocmai a trecut aceste puncte. Le vrei de două ori?</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puncte</translation>
    </message>
    <message>
        <source>Type a whole number, up to {most}.</source>
        <translation>Scrie un număr întreg, cel mult {most}.</translation>
    </message>
    <message>
        <source>Tap the names in order. A second tap takes one back.</source>
        <translation>Apasă pe nume în ordine. Dacă ai greșit, mai apasă o dată.</translation>
    </message>
    <message>
        <source>Keep the screen on</source>
        <translation>Ține ecranul aprins</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>in the standings</comment>
        <translation>Locul</translation>
    </message>
    <message>
        <source>The last match</source>
        <translation>Partida trecută</translation>
    </message>
    <message>
        <source>Go on entering it</source>
        <translation>Continuă să completezi</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Tap your name to see the result.</source>
        <translation>Apasă pe numele tău ca să vezi rezultatul.</translation>
    </message>
    <message>
        <source>The computer is standing in</source>
        <translation>Calculatorul îi ține locul</translation>
    </message>
    <message>
        <source>The rematch has begun. The last result is under Scores.</source>
        <translation>A început revanșa. Rezultatul de dinainte este la Scor.</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the picture, and open the link to keep score.</source>
        <translation>Îndreaptă camera telefonului spre imagine și deschide linkul ca să ții scorul.</translation>
    </message>
    <message>
        <source>Somebody else has just written this round, so yours was not. Check theirs.</source>
        <translation>Altcineva tocmai a trecut runda aceasta, așa că a ta nu s-a mai trecut. Verific-o pe foaie.</translation>
    </message>
    <message>
        <source>Somebody else has changed the sheet meanwhile, so your entry was not written.</source>
        <translation>Altcineva a schimbat foaia între timp, așa că ce ai completat nu s-a trecut.</translation>
    </message>
    <message>
        <source>This pad is full, with {most} lines. To go on, finish it and begin another.</source>
        <translation>Foaia e plină: are {most} de rânduri. Ca să continuați, încheie-o și începe alta.</translation>
    </message>
    <message>
        <source>No more lines</source>
        <translation>Nu mai sunt rânduri</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>Nu s-a trecut</translation>
    </message>
    <message>
        <source>Losers pay their final points, and winners share that in proportion.</source>
        <translation>Cine a pierdut plătește punctele finale, iar câștigătorii le împart proporțional.</translation>
    </message>
    <message>
        <source>Back to the round</source>
        <translation>Înapoi la rundă</translation>
    </message>
    <message>
        <source>Expert in my seat</source>
        <translation>Expertul în locul meu</translation>
    </message>
    <message>
        <source>It is {name}’s turn</source>
        <translation>E la rând {name}</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>O alegere bună.</translation>
    </message>
    <message>
        <source>Play any other card to try it.</source>
        <translation>Dă altă carte, ca s-o încerci.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Încercarea ta</translation>
    </message>
    <message>
        <source>It comes to {now}.</source>
        <translation>Iese {now}.</translation>
    </message>
    <message>
        <source>Expert would have played as you did.</source>
        <translation>Expertul ar fi jucat ca tine.</translation>
    </message>
    <message>
        <source>This time {now}, and in the match {was}.</source>
        <translation>Acum {now}, iar în partidă {was}.</translation>
    </message>
    <message>
        <source>So far, it plays as you did.</source>
        <translation>Până aici joacă la fel ca tine.</translation>
    </message>
    <message>
        <source>Here you part: you chose {card}.</source>
        <translation>Aici joacă altfel: tu ai ales {card}.</translation>
    </message>
    <message>
        <source>You parted where you chose {card}.</source>
        <translation>A jucat altfel când tu ai ales {card}.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jucătorul {number}</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Eu</translation>
    </message>
    <message>
        <source>The first card was played by</source>
        <translation>Cine a dat prima carte</translation>
    </message>
    <message>
        <source>I can still pick</source>
        <translation>Mai pot alege</translation>
    </message>
    <message>
        <source>Played so far, in order</source>
        <translation>Ce s-a jucat, în ordine</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jucători</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regulile casei</translation>
    </message>
    <message>
        <source>My eight cards, played ones too</source>
        <translation>Cele opt cărți ale mele, și cele date</translation>
    </message>
    <message>
        <source>I have to pick one</source>
        <translation>Trebuie să-l aleg eu</translation>
    </message>
    <message>
        <source>Earlier deals</source>
        <translation>Zilele trecute</translation>
    </message>
    <message>
        <source>Played on a later day</source>
        <translation>Jucată în altă zi</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nejucată</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Neterminată</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studiu</translation>
    </message>
    <message>
        <source>Mistakes: {cards}</source>
        <translation>Greșeli: {cards}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecție</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>Mai atent</translation>
    </message>
    <message>
        <source>“{card}” is not a card. Write a rank and a suit, such as 10♥ or QS.</source>
        <translation>„{card}” nu e o carte. Scrie valoarea și culoarea, de pildă 10♥ sau QS (S pică, H cupă, C treflă, D caro).</translation>
    </message>
    <message>
        <source>A pass belongs among the moves that were played.</source>
        <translation>Un pas se trece la ce s-a jucat, nu la cărțile tale.</translation>
    </message>
    <message>
        <source>{card} is among your cards twice.</source>
        <translation>{card} apare de două ori printre cărțile tale.</translation>
    </message>
    <message>
        <source>{card} is one too many: a hand has eight cards.</source>
        <translation>{card} e în plus: o mână are opt cărți.</translation>
    </message>
    <message>
        <source>{card} is not in the deck for this many players, which starts at {other}.</source>
        <translation>{card} nu e în pachet: la atâția jucători, pachetul începe de la {other}.</translation>
    </message>
    <message>
        <source>The round was over before {card}.</source>
        <translation>Runda se terminase înainte de {card}.</translation>
    </message>
    <message>
        <source>Nobody can pass in this contract.</source>
        <translation>La jocul acesta nu se zice pas.</translation>
    </message>
    <message>
        <source>You could not pass, since {card} fitted.</source>
        <translation>Nu puteai zice pas, fiindcă se potrivea {card}.</translation>
    </message>
    <message>
        <source>{card} has been played already.</source>
        <translation>{card} s-a jucat deja.</translation>
    </message>
    <message>
        <source>{card} is not among your cards, but it was your turn.</source>
        <translation>Era rândul tău, dar {card} nu e printre cărțile tale.</translation>
    </message>
    <message>
        <source>{card} is among your cards, but it was {name}’s turn.</source>
        <translation>{card} e la tine, dar la rând era {name}.</translation>
    </message>
    <message>
        <source>{card} did not fit in the columns yet.</source>
        <translation>{card} încă nu se potrivea în coloane.</translation>
    </message>
    <message>
        <source>You could not play {card}, since you had {other} to follow suit with.</source>
        <translation>Nu puteai da {card}, fiindcă aveai {other} și trebuia să dai la culoare.</translation>
    </message>
    <message>
        <source>{name} cannot hold {card}, after passing when it fitted.</source>
        <translation>{name} nu poate avea {card}: a zis pas când cartea se potrivea.</translation>
    </message>
    <message>
        <source>{name} cannot hold {card}, after failing to follow that suit.</source>
        <translation>{name} nu poate avea {card}: mai devreme n-a avut culoarea asta.</translation>
    </message>
    <message>
        <source>{name} cannot have played {card}: then nobody could hold {other}.</source>
        <translation>{name} nu putea da {card}: atunci {other} n-ar mai putea fi la nimeni.</translation>
    </message>
    <message>
        <source>{name} cannot have passed: then nobody could hold {other}.</source>
        <translation>{name} nu putea zice pas: atunci {other} n-ar mai putea fi la nimeni.</translation>
    </message>
    <message>
        <source>You put right {right} of {count}.</source>
        <translation>Ai îndreptat {right} din {count}.</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Încearcă întâi tu</translation>
    </message>
    <message>
        <source>Mistake {number} of {count}</source>
        <translation>Greșeala {number} din {count}</translation>
    </message>
    <message>
        <source>In the match you chose {card}.</source>
        <translation>În partidă ai ales {card}.</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Cărțile mele</translation>
    </message>
    <message>
        <source>Expected points</source>
        <translation>Puncte așteptate</translation>
    </message>
    <message>
        <source>Play the deal of an earlier day. It does not count for the streak.</source>
        <translation>Joacă partida unei zile trecute. Ea nu se socotește la zilele la rând.</translation>
    </message>
    <message>
        <source>Tap or type your cards: {count} of 8</source>
        <translation>Apasă sau scrie cărțile tale: {count} din 8</translation>
    </message>
    <message>
        <source>Tick the contracts that you can still pick.</source>
        <translation>Bifează jocurile pe care le mai poți alege.</translation>
    </message>
    <message>
        <source>The round is over, and you have {points}.</source>
        <translation>Runda s-a terminat, iar tu ai {points}.</translation>
    </message>
    <message>
        <source>None of your cards fits, so tap Pass.</source>
        <translation>Nu ți se potrivește nicio carte, așa că apasă Pas.</translation>
    </message>
    <message>
        <source>What did {name} play?</source>
        <translation>Ce a dat {name}?</translation>
    </message>
    <message>
        <source>What did {name} play after the ace? If nothing, tap Pass.</source>
        <translation>Ce a mai dat {name} după as? Dacă nimic, apasă Pas.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Șterge tot</translation>
    </message>
    <message>
        <source>A hand from a real game</source>
        <translation>O mână de la un joc adevărat</translation>
    </message>
    <message>
        <source>Which matches</source>
        <translation>Care partide</translation>
    </message>
    <message>
        <source>Your cards, against average ones</source>
        <translation>Cărțile, față de unele obișnuite</translation>
    </message>
    <message>
        <source>Average {0}, cards {1}, decisions {2}, chance {3}</source>
        <translation>Media {0}, cărți {1}, decizii {2}, noroc {3}</translation>
    </message>
    <message>
        <source>The table’s average</source>
        <translation>Media mesei</translation>
    </message>
    <message>
        <source>The ideas of strong players</source>
        <translation>Ideile jucătorilor buni</translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s)</source>
        <translation>
            <numerusform>Ți-a scăpat o dată</numerusform>
            <numerusform>Ți-a scăpat de %n ori</numerusform>
            <numerusform>Ți-a scăpat de %n de ori</numerusform>
        </translation>
    </message>
    <message>
        <source>The costliest ideas</source>
        <translation>Ideile care te costă</translation>
    </message>
    <message>
        <source>Ideas</source>
        <translation>Idei</translation>
    </message>
    <message>
        <source>The lesson of this idea</source>
        <translation>Lecția acestei idei</translation>
    </message>
    <message>
        <source>Looked deeper</source>
        <translation>Verificat</translation>
    </message>
    <message>
        <source>A closer look has found no card clearly best, so it is withdrawn.</source>
        <translation>La o privire mai atentă, nicio carte nu e clar cea mai bună, așa că exercițiul a fost retras.</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Încercată</translation>
    </message>
    <message>
        <source>If you play {card} now, you take all the points that are left.</source>
        <translation>Dacă dai acum {card}, iei toate punctele rămase.</translation>
    </message>
    <message>
        <source>If you play {card} now, you take no more points in this round.</source>
        <translation>Dacă dai acum {card}, nu mai iei niciun punct în runda asta.</translation>
    </message>
    <message>
        <source>With {better} you are the last to go out {ours}% of the time; with {worse}, {theirs}%.</source>
        <translation>Cu {better} termini ultimul în {ours}% din cazuri; cu {worse}, în {theirs}%.</translation>
    </message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>Despre %1</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>Setări…</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicii</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ascunde %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Ascunde restul</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Afișează tot</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Închide %1</translation>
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
