# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_scorepad_global_optspecs
    string join \n db= game= json anyway h/help V/version
end

function __fish_scorepad_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_scorepad_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_scorepad_using_subcommand
    set -l cmd (__fish_scorepad_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c scorepad -n "__fish_scorepad_needs_command" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_needs_command" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_needs_command" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_needs_command" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_needs_command" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_needs_command" -s V -l version -d 'Print version'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "play" -d 'Keep score on a pad that stays on the screen. A bare `scorepad` does the same'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "serve" -d 'Show the score on everyone\'s phone, over the local network'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "new" -d 'Start a game'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "round" -d 'Score a round of Bidding Blocks'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "score" -d 'Log scores as the table gives them, in any game'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "bid" -d 'Log bids as they are made'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "win" -d 'Log who won each challenge, once everyone has bid'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "out" -d 'Say who has no cards left, so that the Dealer role skips them'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "challenge" -d 'Let the referee decide a challenge from its cards'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "pile" -d 'Log a score pile in Superior! The second one scores the bout'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "open" -d 'Let the referee decide who starts a bout'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "turn" -d 'Let the referee play out a turn of Superior!'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "show" -d 'Show the score pad'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "games" -d 'List games'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "rules" -d 'Print a one-screen reminder of the rules'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "resume" -d 'Make another game the current one'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "finish" -d 'Call the game finished, with the totals as they stand'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "abandon" -d 'Give the game up. It stays on record, but out of the standings'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "reopen" -d 'Play on in a game that was finished or abandoned, or play off a shared win'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "rematch" -d 'Start another game with the same players and house rules'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "undo" -d 'Take back the latest change'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "redo" -d 'Put back what `undo` took'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "history" -d 'List the latest changes'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "edit" -d 'Correct or delete a round'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "set" -d 'Change a game\'s target, date, note or seats'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "join" -d 'Seat a latecomer, or someone who had left, from the next round'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "leave" -d 'Let a player leave, keeping their points'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "delete" -d 'Delete a game. `undo` brings it back'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "player" -d 'List, rename or merge players, or give one a wrestler'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "tonight" -d 'Tell how an evening went, in lines to paste into a chat'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "standings" -d 'Show the season\'s table for each game'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "stats" -d 'Show records and habits, for everyone or one player'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "tables" -d 'Seat those present so that they meet whom they have met least'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "season" -d 'Add, change, list or remove named seasons'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "export" -d 'Write statistics, games, rounds or everything to a file'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "import" -d 'Bring in score sheets, or merge another laptop\'s archive'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "backup" -d 'Copy the database, safely even while a game is being logged'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "restore" -d 'Put a backup in place of the database, which is kept beside it'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "check" -d 'Check the file, and recompute every stored figure'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "completions" -d 'Print the completion script for a shell'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "man" -d 'Print the man page'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l bind -d 'Listen on this address alone [default: the local network]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l port -d 'Another port than 7267. 0 takes a free port' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l serve -d 'Serve the phones from the start. Otherwise @ on the pad offers to'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l new-links -d 'Make new links, which shuts out everyone who has the old ones'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l bind -d 'Listen on this address alone [default: the local network]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l port -d 'Another port than 7267. 0 takes a free port' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -l new-links -d 'Make new links, which shuts out everyone who has the old ones'
complete -c scorepad -n "__fish_scorepad_using_subcommand serve" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -f -a "blocks" -d 'Start a game of Bidding Blocks'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -f -a "superior" -d 'Start a game of Superior!'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -f -a "other" -d 'Start any other game, which takes plain scores'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and not __fish_seen_subcommand_from blocks superior other help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l dealer -d 'Who deals first, or random [default: the first seat]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l deal -d 'How many cards each player is dealt' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l fit -d 'Which types fit on which' -r -f -a "ladder\t''
printed\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l target -d 'The total that ends the game, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l rounds -d 'The most rounds, or none. In a new game, alone, it means no target' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l totals -d 'Each player\'s final total, where only the result is known' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l date -d 'The day it was played, as in 2026-03-14' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l note -d 'Anything worth remembering' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l location -d 'Where it was played' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l friendly -d 'Keep it out of every standing, rating, record and award'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from blocks" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l first -d 'Who starts the first bout, or random' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l draw -d 'The basic game: each one\'s drawn card gives their specialty' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l deal -d 'How many cards each player is dealt' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l score -d 'What a pile is worth' -r -f -a "points\t''
cards\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l target -d 'The total that ends the game, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l rounds -d 'The most rounds, or none. In a new game, alone, it means no target' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l totals -d 'Each player\'s final total, where only the result is known' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l date -d 'The day it was played, as in 2026-03-14' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l note -d 'Anything worth remembering' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l location -d 'Where it was played' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l hand-penalty -d 'Cards left in hand: count against'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l no-hand-penalty -d 'Cards left in hand: cost nothing'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l friendly -d 'Keep it out of every standing, rating, record and award'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from superior" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l dealer -d 'Who deals first, or random [default: the first seat]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l hand-total -d 'What a round may add up to, as in 26,78, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l sides -d 'So many sides, with partners spread evenly round the table, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l partners -d 'The players of one side. Repeat it for another. Anyone else plays alone' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l target -d 'The total that ends the game, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l rounds -d 'The most rounds, or none. In a new game, alone, it means no target' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l totals -d 'Each player\'s final total, where only the result is known' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l date -d 'The day it was played, as in 2026-03-14' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l note -d 'Anything worth remembering' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l location -d 'Where it was played' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l low-wins -d 'Which total wins: lowest'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l high-wins -d 'Which total wins: highest'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l friendly -d 'Keep it out of every standing, rating, record and award'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from other" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from help" -f -a "blocks" -d 'Start a game of Bidding Blocks'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from help" -f -a "superior" -d 'Start a game of Superior!'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from help" -f -a "other" -d 'Start any other game, which takes plain scores'
complete -c scorepad -n "__fish_scorepad_using_subcommand new; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l dealer -d 'Who opened the round as Dealer' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l last -d 'Who won its last challenge, and so deals the next round' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l before -d 'Put a forgotten round in before this one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand round" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l rest -d 'The score of everyone else, which closes the round' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l dealer -l first -d 'Who dealt the round, or went first in the bout' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l before -d 'Put a forgotten round in before this one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand score" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand bid" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand bid" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand bid" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand bid" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand bid" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand win" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand win" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand win" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand win" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand win" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand out" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand out" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand out" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand out" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand out" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l dealer -d 'Who deals, where the referee has assumed someone else' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -l dry-run -d 'Say who would win, and record nothing'
complete -c scorepad -n "__fish_scorepad_using_subcommand challenge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l hand -d 'The cards left in their hand, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l first -d 'Who started this bout' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand pile" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -l draw -d 'They were drawn from the deck'
complete -c scorepad -n "__fish_scorepad_using_subcommand open" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l move -d 'The move that the bidder called out' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l first -d 'Who started this bout, if there was no `open`' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -l dry-run -d 'Say what would happen, and record nothing'
complete -c scorepad -n "__fish_scorepad_using_subcommand turn" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l detail -d 'Replay each round, and give each score\'s reason'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -l chart -d 'Draw the race to the target'
complete -c scorepad -n "__fish_scorepad_using_subcommand show" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l season -d 'A named season, a year or all [default: all]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l kind -d 'Only blocks, superior, other, or the games of one title' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l status -d 'Only games in this state' -r -f -a "playing\t''
finished\t''
abandoned\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l player -d 'Only games that this player sat in' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -s n -l limit -d 'Only the latest N [default: 20, or all with --json]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l order -d 'Who takes the first places. The rest follow by total' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l rest -d 'Score the round under way first, with this for everyone who has no score in it' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand finish" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l target -d 'The total that ends the game, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l rounds -d 'The most rounds, or none. In a new game, alone, it means no target' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand reopen" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l dealer -l first -d 'Who opens it, or random [default: whoever was due to deal]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -s n -l limit -d 'How many to list' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l dealer -d 'Who opened the round as Dealer' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l last -d 'Who won its last challenge, and so deals the next round' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l first -d 'Who started the bout' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l hand -d 'The cards left in the named player\'s hand, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l score -d 'The named player\'s score, as given' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l challenge -d 'Give this logged challenge to the named player, or with --delete take it out' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -l delete -d 'Remove the round and renumber those after it, or after a name only that entry'
complete -c scorepad -n "__fish_scorepad_using_subcommand edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l target -d 'The total that ends the game, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l rounds -d 'The most rounds, or none. In a new game, alone, it means no target' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l totals -d 'Each player\'s final total, where only the result is known' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l date -d 'The day it was played, as in 2026-03-14' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l note -d 'Anything worth remembering' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l location -d 'Where it was played' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l title -d 'What another game is called' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l seats -d 'The players in their new order, clockwise' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l replace -d 'Give a seat, with all its scores, to someone else' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l points -d 'A player\'s starting points' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l specialty -d 'A player\'s specialty in this game' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l wrestler -d 'A player\'s wrestler in this game' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l deal -d 'How many cards each player is dealt' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l fit -d 'Which types fit on which' -r -f -a "ladder\t''
printed\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l hand-total -d 'What a round may add up to, as in 26,78, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l sides -d 'So many sides, with partners spread evenly round the table, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l partners -d 'The players of one side. Repeat it for another. Anyone else plays alone' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l friendly -d 'Keep it out of every standing, rating, record and award'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l counts -d 'Make a friendly count after all'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l low-wins -d 'Which total wins: lowest'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l high-wins -d 'Which total wins: highest'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l after -d 'Who sits before them [default: the last seat]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l points -d 'Points to start with, which count in this game only [default: 0, or where the lowest wins, level with the worst total]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -f -a "list" -d 'List everyone'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -f -a "rename" -d 'Change a name in every game'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -f -a "merge" -d 'Make one person of two who never shared a game'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -f -a "set" -d 'Make a player a guest, or give them a wrestler for new games of Superior!'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and not __fish_seen_subcommand_from list rename merge set help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from list" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from list" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from list" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from list" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from rename" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from rename" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from rename" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from rename" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from rename" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from merge" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from merge" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from merge" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from merge" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from merge" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l wrestler -d 'Their name in the ring, or "" for none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l specialty -d 'Their usual suit, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l guest -d 'They play like anyone, but have no row in the standings and win no records'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l member -d 'They are no longer a guest'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l new -d 'They have not played yet'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from set" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from help" -f -a "list" -d 'List everyone'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from help" -f -a "rename" -d 'Change a name in every game'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from help" -f -a "merge" -d 'Make one person of two who never shared a game'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from help" -f -a "set" -d 'Make a player a guest, or give them a wrestler for new games of Superior!'
complete -c scorepad -n "__fish_scorepad_using_subcommand player; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand tonight" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand tonight" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand tonight" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand tonight" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand tonight" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l season -d 'A named season, a year or all [default: that of the latest game]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l kind -d 'Only blocks, superior, other, or the games of one title' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l sort -d 'The order of the standings. It changes no place [default: by place]' -r -f -a "wins\t''
rate\t''
points\t''
rating\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l rank -d 'What places go by: wins, the share of opponents beaten, or league points' -r -f -a "wins\t''
beaten\t''
league\t''
none\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l place-points -d 'League points for each place, as in 5,3,2,1, or none. Implies --rank league' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l best -d 'Only a player\'s best N games give league points, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l min-games -d 'The games that it takes to have a place, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l overall -d 'One table for every title, by opponents beaten'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l stretch -d 'Spread the place points over each table, so that first and last get their ends'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -l no-stretch -d 'Give the place points as they are listed'
complete -c scorepad -n "__fish_scorepad_using_subcommand standings" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l vs -d 'Only the games that they played with this player' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l season -d 'A named season, a year or all [default: that of the latest game]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l kind -d 'Only blocks, superior, other, or the games of one title' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l sort -d 'The order of the standings. It changes no place [default: by place]' -r -f -a "wins\t''
rate\t''
points\t''
rating\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l rank -d 'What places go by: wins, the share of opponents beaten, or league points' -r -f -a "wins\t''
beaten\t''
league\t''
none\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l place-points -d 'League points for each place, as in 5,3,2,1, or none. Implies --rank league' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l best -d 'Only a player\'s best N games give league points, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l min-games -d 'The games that it takes to have a place, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l detail -d 'Every table, and not just the highlights'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l stretch -d 'Spread the place points over each table, so that first and last get their ends'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l no-stretch -d 'Give the place points as they are listed'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l size -d 'The most at a table' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l season -d 'Whose meetings count: a named season, a year or all [default: that of the latest game]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand tables" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -f -a "add" -d 'Name a range of days. Seasons may overlap'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -f -a "set" -d 'Change a season\'s name, days or rules. `none` clears a rule'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -f -a "list" -d 'List the named seasons'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -f -a "remove" -d 'Remove a season. Its games stay'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and not __fish_seen_subcommand_from add set list remove help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l from -d 'Its first day' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l to -d 'Its last day' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l kind -d 'The one title that it holds, or none for every game' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l rank -d 'What places go by: wins, the share of opponents beaten, or league points' -r -f -a "wins\t''
beaten\t''
league\t''
none\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l place-points -d 'League points for each place, as in 5,3,2,1, or none. Implies --rank league' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l best -d 'Only a player\'s best N games give league points, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l min-games -d 'The games that it takes to have a place, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l stretch -d 'Spread the place points over each table, so that first and last get their ends'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l no-stretch -d 'Give the place points as they are listed'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l name -d 'Its new name' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l from -d 'Its first day' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l to -d 'Its last day' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l kind -d 'The one title that it holds, or none for every game' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l rank -d 'What places go by: wins, the share of opponents beaten, or league points' -r -f -a "wins\t''
beaten\t''
league\t''
none\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l place-points -d 'League points for each place, as in 5,3,2,1, or none. Implies --rank league' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l best -d 'Only a player\'s best N games give league points, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l min-games -d 'The games that it takes to have a place, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l stretch -d 'Spread the place points over each table, so that first and last get their ends'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l no-stretch -d 'Give the place points as they are listed'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from set" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from list" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from list" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from list" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from list" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from remove" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from remove" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from remove" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from remove" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from help" -f -a "add" -d 'Name a range of days. Seasons may overlap'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from help" -f -a "set" -d 'Change a season\'s name, days or rules. `none` clears a rule'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the named seasons'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Remove a season. Its games stay'
complete -c scorepad -n "__fish_scorepad_using_subcommand season; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l season -d 'A named season, a year or all [default: that of the latest game]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l kind -d 'Only blocks, superior, other, or the games of one title' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l sort -d 'The order of the standings. It changes no place [default: by place]' -r -f -a "wins\t''
rate\t''
points\t''
rating\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l rank -d 'What places go by: wins, the share of opponents beaten, or league points' -r -f -a "wins\t''
beaten\t''
league\t''
none\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l place-points -d 'League points for each place, as in 5,3,2,1, or none. Implies --rank league' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l best -d 'Only a player\'s best N games give league points, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l min-games -d 'The games that it takes to have a place, or none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l format -d '[default: by the file\'s extension, or else csv]' -r -f -a "csv\t''
json\t''
markdown\t''
text\t''
xlsx\t''
html\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -s o -l output -d 'The file to write [default: standard output]' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l heading -d 'The club\'s name, at the top of a report' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l stretch -d 'Spread the place points over each table, so that first and last get their ends'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l no-stretch -d 'Give the place points as they are listed'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -l force -d 'Replace the file if it exists'
complete -c scorepad -n "__fish_scorepad_using_subcommand export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l prefer -d 'Whose version wins each conflict or near match that no label settles' -r -f -a "mine\t''
theirs\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l mine -d 'Keep what is here for the conflict or near match with this label' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l theirs -d 'Take the file\'s version for the conflict or near match with this label' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l date -d 'The date of games that have none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l date-order -d 'Whether the day or the month comes first' -r -f -a "dmy\t''
mdy\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l sheet -d 'A tab of a workbook to read [default: every visible one with a score table]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l column -d 'What a column holds, as in date=Night' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l ignore -d 'A column to leave out, or a word whose rows are' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l ignore-line -d 'A row to leave out, or the header of a table. With several tabs or files, as in NAME:7' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l keep-line -d 'The header of a list that is one game\'s result, and not standings' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l scores -d 'What plain numbers are: round scores, running totals, final totals or places' -r -f -a "round\t''
running\t''
final\t''
places\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l encoding -d 'The encoding of a text file, such as windows-1250 [default: UTF-8]' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l kind -d 'Which game it was, if no bids or piles tell' -r -f -a "blocks\t''
superior\t''
other\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l title -d 'The title of a game of the kind other, such as Hearts' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l low-wins-in -d 'A title at which the lowest total wins, in a sheet of several' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l winner-by -d 'What decides where a sheet\'s winner, places or totals go against its scores' -r -f -a "scores\t''
sheet\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l player -d 'A column or row that is a player\'s' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l absent -d 'What stands for someone who did not play, such as 0, or blank if 0 is a score' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l year -d 'The year of dates that have none' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l first-month -d 'The month in which that year\'s dates begin. Those of earlier months are of the next year' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l deal -d 'How many cards were dealt, if not the usual number' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l specialty -d 'A specialty that the sheet does not give' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l dry-run -d 'Show what would be imported, and change nothing'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l yes -d 'Ask nothing at a terminal, and stop at a doubt as a script does'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l as-new -d 'Add a near match as a game of its own'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l ignore-rest -d 'Leave out every column that is in doubt and that no flag names'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l trust-formulas -d 'A formula that is stored as empty or 0 really has that value'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l low-wins -d 'In that game the lowest total wins'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l high-wins -d 'In that game the highest total wins, whatever the sheet or the record says'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l level-latecomers -d 'Where the lowest total wins, whoever comes late starts level with the worst'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l no-total-row -d 'No row is a total of those above it'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l partners -d 'Names joined by &, +, / or "and" are a side'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l sat-out -d 'A player with no entry in a round sat it out'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l force -d 'Replace the file if it exists'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand restore" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand restore" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand restore" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand restore" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand restore" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l db -d 'The database file, instead of SCOREPAD_DB or the usual one' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l game -d 'This game, instead of SCOREPAD_GAME or the current one' -r -a '(__scorepad_names)'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l json -d 'Print one JSON value'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l anyway -d 'Save an entry as it was typed, even if it is doubtful'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "play"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "serve"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "new"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "round"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "score"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "bid"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "win"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "out"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "challenge"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "pile"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "open"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "turn"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "show"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "games"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "rules"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "resume"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "finish"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "abandon"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "reopen"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "rematch"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "undo"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "redo"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "history"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "edit"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "set"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "join"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "leave"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "delete"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "player"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "tonight"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "standings"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "stats"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "tables"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "season"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "export"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "import"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "backup"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "restore"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "check"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "completions"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "man"
complete -c scorepad -n "__fish_scorepad_using_subcommand help; and not __fish_seen_subcommand_from play serve new round score bid win out challenge pile open turn show games rules resume finish abandon reopen rematch undo redo history edit set join leave delete player tonight standings stats tables season export import backup restore check completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'

function __scorepad_names
    set -l current (commandline -ct)
    scorepad __names (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c scorepad -n 'count (__scorepad_names) >/dev/null' -f -a '(__scorepad_names)'
