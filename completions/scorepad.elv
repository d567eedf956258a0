
use builtin;
use str;

set edit:completion:arg-completer[scorepad] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'scorepad'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'scorepad'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand play 'Keep score on a pad that stays on the screen. A bare `scorepad` does the same'
            cand serve 'Show the score on everyone''s phone, over the local network'
            cand new 'Start a game'
            cand round 'Score a round of bids and wins'
            cand score 'Log scores as the table gives them, in any game'
            cand bid 'Log bids as they are made'
            cand win 'Log who won each challenge, once everyone has bid'
            cand out 'Say who has no cards left, so that the Dealer role skips them'
            cand challenge 'Let the referee decide a challenge from its cards'
            cand pile 'Log a score pile in Superior! The second one scores the bout'
            cand open 'Let the referee decide who starts a bout'
            cand turn 'Let the referee play out a turn of Superior!'
            cand show 'Show the score pad'
            cand games 'List games'
            cand rules 'Print a one-screen reminder of the rules'
            cand resume 'Make another game the current one'
            cand finish 'Call the game finished, with the totals as they stand'
            cand abandon 'Give the game up. It stays on record, but out of the standings'
            cand reopen 'Play on in a game that was finished or abandoned, or play off a shared win'
            cand rematch 'Start another game with the same players and house rules'
            cand undo 'Take back the latest change'
            cand redo 'Put back what `undo` took'
            cand history 'List the latest changes'
            cand edit 'Correct or delete a round'
            cand set 'Change a game''s target, date, note or seats'
            cand join 'Seat a latecomer, or someone who had left, from the next round'
            cand leave 'Let a player leave, keeping their points'
            cand delete 'Delete a game. `undo` brings it back'
            cand player 'List, rename or merge players, or give one a wrestler'
            cand tonight 'Tell how an evening went, in lines to paste into a chat'
            cand standings 'Show the season''s table for each game'
            cand stats 'Show records and habits, for everyone or one player'
            cand tables 'Seat those present so that they meet whom they have met least'
            cand season 'Add, change, list or remove named seasons'
            cand export 'Write statistics, games, rounds or everything to a file'
            cand import 'Bring in score sheets, or merge another laptop''s archive'
            cand backup 'Copy the database, safely even while a game is being logged'
            cand restore 'Put a backup in place of the database, which is kept beside it'
            cand check 'Check the file, and recompute every stored figure'
            cand completions 'Print the completion script for a shell'
            cand man 'Print the man page'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;play'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --bind 'Listen on this address [default: the likeliest of this computer''s]'
            cand --port 'Another port than 7267. 0 takes a free port'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --serve 'Serve the phones from the start. Otherwise @ on the pad offers to'
            cand --new-links 'Make new links, which shuts out everyone who has the old ones'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;serve'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --bind 'Listen on this address [default: the likeliest of this computer''s]'
            cand --port 'Another port than 7267. 0 takes a free port'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --new-links 'Make new links, which shuts out everyone who has the old ones'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
            cand blocks 'Start a game of Bidding Blocks'
            cand superior 'Start a game of Superior!'
            cand oh-hell 'Start a game of Oh Hell'
            cand wizard 'Start a game of Wizard'
            cand spades 'Start a game of Spades'
            cand hearts 'Start a game of Hearts'
            cand euchre 'Start a game of Euchre'
            cand other 'Start any other game, which takes plain scores'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;new;blocks'= {
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --deal 'How many cards each player is dealt'
            cand --fit 'Which types fit on which'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;superior'= {
            cand --first 'Who starts the first bout, or random'
            cand --draw 'The basic game: each one''s drawn card gives their specialty'
            cand --deal 'How many cards each player is dealt'
            cand --score 'What a pile is worth'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --hand-penalty 'Cards left in hand: count against'
            cand --no-hand-penalty 'Cards left in hand: cost nothing'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;oh-hell'= {
            cand --title 'The name of a variant, which has standings of its own'
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --hands 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5'
            cand --bonus 'Points for an exact bid'
            cand --per-trick 'Points for each trick of an exact bid'
            cand --per-missed-trick 'Points for each trick of a missed bid'
            cand --penalty 'Points lost for each trick off'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --hook 'The dealer''s bid: may not make the bids add up'
            cand --any-bids 'The dealer''s bid: is free'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;wizard'= {
            cand --title 'The name of a variant, which has standings of its own'
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --hands 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5'
            cand --bonus 'Points for an exact bid'
            cand --per-trick 'Points for each trick of an exact bid'
            cand --per-missed-trick 'Points for each trick of a missed bid'
            cand --penalty 'Points lost for each trick off'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --hook 'The dealer''s bid: may not make the bids add up'
            cand --any-bids 'The dealer''s bid: is free'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;spades'= {
            cand --title 'The name of a variant, which has standings of its own'
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --floor 'The losing total that ends the game, or none'
            cand --sides 'So many sides, with partners spread evenly round the table, or none'
            cand --partners 'The players of one side. Repeat it for another. Anyone else plays alone'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;hearts'= {
            cand --title 'The name of a variant, which has standings of its own'
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --hand-total 'What a round may add up to, as in 26,78, or none'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --low-wins 'Which total wins: lowest'
            cand --high-wins 'Which total wins: highest'
            cand --one-scorer 'Who scores in a round: one side alone'
            cand --all-score 'Who scores in a round: anyone'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;euchre'= {
            cand --title 'The name of a variant, which has standings of its own'
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --hand-total 'What a round may add up to, as in 26,78, or none'
            cand --sides 'So many sides, with partners spread evenly round the table, or none'
            cand --partners 'The players of one side. Repeat it for another. Anyone else plays alone'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --low-wins 'Which total wins: lowest'
            cand --high-wins 'Which total wins: highest'
            cand --one-scorer 'Who scores in a round: one side alone'
            cand --all-score 'Who scores in a round: anyone'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;other'= {
            cand --dealer 'Who deals first, or random [default: the first seat]'
            cand --hand-total 'What a round may add up to, as in 26,78, or none'
            cand --sides 'So many sides, with partners spread evenly round the table, or none'
            cand --partners 'The players of one side. Repeat it for another. Anyone else plays alone'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --low-wins 'Which total wins: lowest'
            cand --high-wins 'Which total wins: highest'
            cand --one-scorer 'Who scores in a round: one side alone'
            cand --all-score 'Who scores in a round: anyone'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;new;help'= {
            cand blocks 'Start a game of Bidding Blocks'
            cand superior 'Start a game of Superior!'
            cand oh-hell 'Start a game of Oh Hell'
            cand wizard 'Start a game of Wizard'
            cand spades 'Start a game of Spades'
            cand hearts 'Start a game of Hearts'
            cand euchre 'Start a game of Euchre'
            cand other 'Start any other game, which takes plain scores'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;new;help;blocks'= {
        }
        &'scorepad;new;help;superior'= {
        }
        &'scorepad;new;help;oh-hell'= {
        }
        &'scorepad;new;help;wizard'= {
        }
        &'scorepad;new;help;spades'= {
        }
        &'scorepad;new;help;hearts'= {
        }
        &'scorepad;new;help;euchre'= {
        }
        &'scorepad;new;help;other'= {
        }
        &'scorepad;new;help;help'= {
        }
        &'scorepad;round'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --dealer 'Who opened the round as Dealer'
            cand --last 'Who won its last challenge, and so deals the next round'
            cand --before 'Put a forgotten round in before this one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;score'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --rest 'The score of everyone else, which closes the round'
            cand --dealer 'Who dealt the round, or went first in the bout'
            cand --first 'Who dealt the round, or went first in the bout'
            cand --before 'Put a forgotten round in before this one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;bid'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;win'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;out'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;challenge'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --dealer 'Who deals, where the referee has assumed someone else'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --dry-run 'Say who would win, and record nothing'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;pile'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --hand 'The cards left in their hand, or none'
            cand --first 'Who started this bout'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;open'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --draw 'They were drawn from the deck'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;turn'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --move 'The move that the bidder called out'
            cand --first 'Who started this bout, if there was no `open`'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --dry-run 'Say what would happen, and record nothing'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;show'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --detail 'Replay each round, and give each score''s reason'
            cand --chart 'Draw the race to the target'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;games'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --season 'A named season, a year or all [default: all]'
            cand --kind 'Only blocks, superior, other, or the games of one title'
            cand --status 'Only games in this state'
            cand --player 'Only games that this player sat in'
            cand -n 'Only the latest N [default: 20, or all with --json]'
            cand --limit 'Only the latest N [default: 20, or all with --json]'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;rules'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;resume'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;finish'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --order 'Who takes the first places. The rest follow by total'
            cand --rest 'Score the round under way first, with this for everyone who has no score in it'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;abandon'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;reopen'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;rematch'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --dealer 'Who opens it, or random [default: whoever was due to deal]'
            cand --first 'Who opens it, or random [default: whoever was due to deal]'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;undo'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;redo'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;history'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand -n 'How many to list'
            cand --limit 'How many to list'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;edit'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --dealer 'Who opened the round as Dealer'
            cand --last 'Who won its last challenge, and so deals the next round'
            cand --first 'Who started the bout'
            cand --hand 'The cards left in the named player''s hand, or none'
            cand --score 'The named player''s score, as given'
            cand --challenge 'Give this logged challenge to the named player, or with --delete take it out'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --delete 'Remove the round and renumber those after it, or after a name only that entry'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;set'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --target 'The total that ends the game, or none'
            cand --rounds 'The most rounds, or none. In a new game, alone, it means no target'
            cand --totals 'Each player''s final total, where only the result is known'
            cand --date 'The day it was played, as in 2026-03-14'
            cand --note 'Anything worth remembering'
            cand --location 'Where it was played'
            cand --title 'What another game is called'
            cand --seats 'The players in their new order, clockwise'
            cand --replace 'Give a seat, with all its scores, to someone else'
            cand --points 'A player''s starting points'
            cand --specialty 'A player''s specialty in this game'
            cand --wrestler 'A player''s wrestler in this game'
            cand --deal 'How many cards each player is dealt'
            cand --fit 'Which types fit on which'
            cand --hand-total 'What a round may add up to, as in 26,78, or none'
            cand --hands 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5'
            cand --bonus 'Points for an exact bid'
            cand --per-trick 'Points for each trick of an exact bid'
            cand --per-missed-trick 'Points for each trick of a missed bid'
            cand --penalty 'Points lost for each trick off'
            cand --floor 'The losing total that ends the game, or none'
            cand --sides 'So many sides, with partners spread evenly round the table, or none'
            cand --partners 'The players of one side. Repeat it for another. Anyone else plays alone'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --friendly 'Keep it out of every standing, rating, record and award'
            cand --counts 'Make a friendly count after all'
            cand --low-wins 'Which total wins: lowest'
            cand --high-wins 'Which total wins: highest'
            cand --one-scorer 'Who scores in a round: one side alone'
            cand --all-score 'Who scores in a round: anyone'
            cand --hook 'The dealer''s bid: may not make the bids add up'
            cand --any-bids 'The dealer''s bid: is free'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;join'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --after 'Who sits before them [default: the last seat]'
            cand --points 'Points to start with, or to add on coming back [default: 0, or where the lowest wins, level with the worst total]'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;leave'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;delete'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;player'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
            cand list 'List everyone'
            cand rename 'Change a name in every game'
            cand merge 'Make one person of two who never shared a game'
            cand set 'Make a player a guest, or give them a wrestler for new games of Superior!'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;player;list'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;player;rename'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;player;merge'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;player;set'= {
            cand --wrestler 'Their name in the ring, or "" for none'
            cand --specialty 'Their usual suit, or none'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --guest 'They play like anyone, but have no row in the standings and win no records'
            cand --member 'They are no longer a guest'
            cand --new 'They have not played yet'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;player;help'= {
            cand list 'List everyone'
            cand rename 'Change a name in every game'
            cand merge 'Make one person of two who never shared a game'
            cand set 'Make a player a guest, or give them a wrestler for new games of Superior!'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;player;help;list'= {
        }
        &'scorepad;player;help;rename'= {
        }
        &'scorepad;player;help;merge'= {
        }
        &'scorepad;player;help;set'= {
        }
        &'scorepad;player;help;help'= {
        }
        &'scorepad;tonight'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;standings'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --season 'A named season, a year or all [default: that of the latest game]'
            cand --kind 'Only blocks, superior, other, or the games of one title'
            cand --sort 'The order of the standings. It changes no place [default: by place]'
            cand --rank 'What places go by: wins, the share of opponents beaten, or league points'
            cand --place-points 'League points for each place, as in 5,3,2,1, or none. Implies --rank league'
            cand --best 'Only a player''s best N games give league points, or none'
            cand --min-games 'The games that it takes to have a place, or none'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --overall 'One table for every title, by the season''s rules or else by opponents beaten'
            cand --stretch 'Spread the place points over each table, so that first and last get their ends'
            cand --no-stretch 'Give the place points as they are listed'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;stats'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --vs 'Only the games that they played with this player'
            cand --season 'A named season, a year or all [default: that of the latest game]'
            cand --kind 'Only blocks, superior, other, or the games of one title'
            cand --sort 'The order of the standings. It changes no place [default: by place]'
            cand --rank 'What places go by: wins, the share of opponents beaten, or league points'
            cand --place-points 'League points for each place, as in 5,3,2,1, or none. Implies --rank league'
            cand --best 'Only a player''s best N games give league points, or none'
            cand --min-games 'The games that it takes to have a place, or none'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --detail 'Every table, and not just the highlights'
            cand --stretch 'Spread the place points over each table, so that first and last get their ends'
            cand --no-stretch 'Give the place points as they are listed'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;tables'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --size 'The most at a table'
            cand --start 'Start a game at each table: blocks, oh-hell or any other title'
            cand --season 'Whose meetings count: a named season, a year or all [default: that of the latest game]'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;season'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
            cand add 'Name a range of days. Seasons may overlap'
            cand set 'Change a season''s name, days or rules. `none` clears a rule'
            cand list 'List the named seasons'
            cand remove 'Remove a season. Its games stay'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;season;add'= {
            cand --from 'Its first day'
            cand --to 'Its last day'
            cand --kind 'The one title that it holds, or none for every game'
            cand --rank 'What places go by: wins, the share of opponents beaten, or league points'
            cand --place-points 'League points for each place, as in 5,3,2,1, or none. Implies --rank league'
            cand --best 'Only a player''s best N games give league points, or none'
            cand --min-games 'The games that it takes to have a place, or none'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --stretch 'Spread the place points over each table, so that first and last get their ends'
            cand --no-stretch 'Give the place points as they are listed'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;season;set'= {
            cand --name 'Its new name'
            cand --from 'Its first day'
            cand --to 'Its last day'
            cand --kind 'The one title that it holds, or none for every game'
            cand --rank 'What places go by: wins, the share of opponents beaten, or league points'
            cand --place-points 'League points for each place, as in 5,3,2,1, or none. Implies --rank league'
            cand --best 'Only a player''s best N games give league points, or none'
            cand --min-games 'The games that it takes to have a place, or none'
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --stretch 'Spread the place points over each table, so that first and last get their ends'
            cand --no-stretch 'Give the place points as they are listed'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;season;list'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;season;remove'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;season;help'= {
            cand add 'Name a range of days. Seasons may overlap'
            cand set 'Change a season''s name, days or rules. `none` clears a rule'
            cand list 'List the named seasons'
            cand remove 'Remove a season. Its games stay'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;season;help;add'= {
        }
        &'scorepad;season;help;set'= {
        }
        &'scorepad;season;help;list'= {
        }
        &'scorepad;season;help;remove'= {
        }
        &'scorepad;season;help;help'= {
        }
        &'scorepad;export'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --season 'A named season, a year or all [default: that of the latest game]'
            cand --kind 'Only blocks, superior, other, or the games of one title'
            cand --sort 'The order of the standings. It changes no place [default: by place]'
            cand --rank 'What places go by: wins, the share of opponents beaten, or league points'
            cand --place-points 'League points for each place, as in 5,3,2,1, or none. Implies --rank league'
            cand --best 'Only a player''s best N games give league points, or none'
            cand --min-games 'The games that it takes to have a place, or none'
            cand --format '[default: by the file''s extension, or else csv]'
            cand -o 'The file to write [default: standard output]'
            cand --output 'The file to write [default: standard output]'
            cand --heading 'The club''s name, at the top of a report'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --overall 'Standings as one table for every title'
            cand --stretch 'Spread the place points over each table, so that first and last get their ends'
            cand --no-stretch 'Give the place points as they are listed'
            cand --force 'Replace the file if it exists'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;import'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --prefer 'Whose version wins each conflict or near match that no label settles'
            cand --mine 'Keep what is here for the conflict or near match with this label'
            cand --theirs 'Take the file''s version for the conflict or near match with this label'
            cand --date 'The date of games that have none'
            cand --date-order 'Whether the day or the month comes first'
            cand --sheet 'A tab of a workbook to read [default: every visible one with a score table]'
            cand --column 'What a column holds, as in date=Night'
            cand --ignore 'A column to leave out, or a word whose rows are'
            cand --ignore-line 'A row to leave out, or the header of a table. With several tabs or files, as in NAME:7'
            cand --keep-line 'The header of a list that is one game''s result, and not standings'
            cand --scores 'What plain numbers are: round scores, running totals, final totals or places'
            cand --encoding 'The encoding of a text file, such as windows-1250 [default: UTF-8]'
            cand --kind 'Which game it was, if no bids or piles tell'
            cand --title 'The title of a game of the kind other, such as Hearts'
            cand --low-wins-in 'A title at which the lowest total wins, in a sheet of several'
            cand --winner-by 'What decides where a sheet''s winner, places or totals go against its scores'
            cand --player 'A column or row that is a player''s'
            cand --absent 'What stands for someone who did not play, such as 0, or blank if 0 is a score'
            cand --year 'The year of dates that have none'
            cand --first-month 'The month in which that year''s dates begin. Those of earlier months are of the next year'
            cand --deal 'How many cards were dealt, if not the usual number'
            cand --specialty 'A specialty that the sheet does not give'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --dry-run 'Show what would be imported, and change nothing'
            cand --yes 'Ask nothing at a terminal, and stop at a doubt as a script does'
            cand --as-new 'Add a near match as a game of its own'
            cand --ignore-rest 'Leave out every column that is in doubt and that no flag names'
            cand --trust-formulas 'A formula that is stored as empty or 0 really has that value'
            cand --low-wins 'In that game the lowest total wins'
            cand --high-wins 'In that game the highest total wins, whatever the sheet or the record says'
            cand --level-latecomers 'Where the lowest total wins, whoever comes late starts level with the worst'
            cand --no-total-row 'No row is a total of those above it'
            cand --partners 'Names joined by &, +, / or "and" are a side'
            cand --sat-out 'A player with no entry in a round sat it out'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'scorepad;backup'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand --force 'Replace the file if it exists'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;restore'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;check'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;completions'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;man'= {
            cand --db 'The database file, instead of SCOREPAD_DB or the usual one'
            cand --game 'This game, instead of SCOREPAD_GAME or the current one'
            cand --json 'Print one JSON value'
            cand --anyway 'Save an entry as it was typed, even if it is doubtful'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'scorepad;help'= {
            cand play 'play'
            cand serve 'serve'
            cand new 'new'
            cand round 'round'
            cand score 'score'
            cand bid 'bid'
            cand win 'win'
            cand out 'out'
            cand challenge 'challenge'
            cand pile 'pile'
            cand open 'open'
            cand turn 'turn'
            cand show 'show'
            cand games 'games'
            cand rules 'rules'
            cand resume 'resume'
            cand finish 'finish'
            cand abandon 'abandon'
            cand reopen 'reopen'
            cand rematch 'rematch'
            cand undo 'undo'
            cand redo 'redo'
            cand history 'history'
            cand edit 'edit'
            cand set 'set'
            cand join 'join'
            cand leave 'leave'
            cand delete 'delete'
            cand player 'player'
            cand tonight 'tonight'
            cand standings 'standings'
            cand stats 'stats'
            cand tables 'tables'
            cand season 'season'
            cand export 'export'
            cand import 'import'
            cand backup 'backup'
            cand restore 'restore'
            cand check 'check'
            cand completions 'completions'
            cand man 'man'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'scorepad;help;play'= {
        }
        &'scorepad;help;serve'= {
        }
        &'scorepad;help;new'= {
        }
        &'scorepad;help;round'= {
        }
        &'scorepad;help;score'= {
        }
        &'scorepad;help;bid'= {
        }
        &'scorepad;help;win'= {
        }
        &'scorepad;help;out'= {
        }
        &'scorepad;help;challenge'= {
        }
        &'scorepad;help;pile'= {
        }
        &'scorepad;help;open'= {
        }
        &'scorepad;help;turn'= {
        }
        &'scorepad;help;show'= {
        }
        &'scorepad;help;games'= {
        }
        &'scorepad;help;rules'= {
        }
        &'scorepad;help;resume'= {
        }
        &'scorepad;help;finish'= {
        }
        &'scorepad;help;abandon'= {
        }
        &'scorepad;help;reopen'= {
        }
        &'scorepad;help;rematch'= {
        }
        &'scorepad;help;undo'= {
        }
        &'scorepad;help;redo'= {
        }
        &'scorepad;help;history'= {
        }
        &'scorepad;help;edit'= {
        }
        &'scorepad;help;set'= {
        }
        &'scorepad;help;join'= {
        }
        &'scorepad;help;leave'= {
        }
        &'scorepad;help;delete'= {
        }
        &'scorepad;help;player'= {
        }
        &'scorepad;help;tonight'= {
        }
        &'scorepad;help;standings'= {
        }
        &'scorepad;help;stats'= {
        }
        &'scorepad;help;tables'= {
        }
        &'scorepad;help;season'= {
        }
        &'scorepad;help;export'= {
        }
        &'scorepad;help;import'= {
        }
        &'scorepad;help;backup'= {
        }
        &'scorepad;help;restore'= {
        }
        &'scorepad;help;check'= {
        }
        &'scorepad;help;completions'= {
        }
        &'scorepad;help;man'= {
        }
        &'scorepad;help;help'= {
        }
    ]
    $completions[$command]
}
