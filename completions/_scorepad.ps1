
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'scorepad' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'scorepad'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'scorepad' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Keep score on a pad that stays on the screen. A bare `scorepad` does the same')
            [CompletionResult]::new('serve', 'serve', [CompletionResultType]::ParameterValue, 'Show the score on everyone''s phone, over the local network')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Start a game')
            [CompletionResult]::new('round', 'round', [CompletionResultType]::ParameterValue, 'Score a round of bids and wins')
            [CompletionResult]::new('score', 'score', [CompletionResultType]::ParameterValue, 'Log scores as the table gives them, in any game')
            [CompletionResult]::new('bid', 'bid', [CompletionResultType]::ParameterValue, 'Log bids as they are made')
            [CompletionResult]::new('win', 'win', [CompletionResultType]::ParameterValue, 'Log who won each challenge, once everyone has bid')
            [CompletionResult]::new('out', 'out', [CompletionResultType]::ParameterValue, 'Say who has no cards left, so that the Dealer role skips them')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'Let the referee decide a challenge from its cards')
            [CompletionResult]::new('pile', 'pile', [CompletionResultType]::ParameterValue, 'Log a score pile in Superior! The second one scores the bout')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Let the referee decide who starts a bout')
            [CompletionResult]::new('turn', 'turn', [CompletionResultType]::ParameterValue, 'Let the referee play out a turn of Superior!')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show the score pad')
            [CompletionResult]::new('games', 'games', [CompletionResultType]::ParameterValue, 'List games')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Print a one-screen reminder of the rules')
            [CompletionResult]::new('resume', 'resume', [CompletionResultType]::ParameterValue, 'Make another game the current one')
            [CompletionResult]::new('finish', 'finish', [CompletionResultType]::ParameterValue, 'Call the game finished, with the totals as they stand')
            [CompletionResult]::new('abandon', 'abandon', [CompletionResultType]::ParameterValue, 'Give the game up. It stays on record, but out of the standings')
            [CompletionResult]::new('reopen', 'reopen', [CompletionResultType]::ParameterValue, 'Play on in a game that was finished or abandoned, or play off a shared win')
            [CompletionResult]::new('rematch', 'rematch', [CompletionResultType]::ParameterValue, 'Start another game with the same players and house rules')
            [CompletionResult]::new('undo', 'undo', [CompletionResultType]::ParameterValue, 'Take back the latest change')
            [CompletionResult]::new('redo', 'redo', [CompletionResultType]::ParameterValue, 'Put back what `undo` took')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List the latest changes')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Correct or delete a round')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Change a game''s target, date, note or seats')
            [CompletionResult]::new('join', 'join', [CompletionResultType]::ParameterValue, 'Seat a latecomer, or someone who had left, from the next round')
            [CompletionResult]::new('leave', 'leave', [CompletionResultType]::ParameterValue, 'Let a player leave, keeping their points')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'Delete a game. `undo` brings it back')
            [CompletionResult]::new('player', 'player', [CompletionResultType]::ParameterValue, 'List, rename or merge players, or give one a wrestler')
            [CompletionResult]::new('tonight', 'tonight', [CompletionResultType]::ParameterValue, 'Tell how an evening went, in lines to paste into a chat')
            [CompletionResult]::new('standings', 'standings', [CompletionResultType]::ParameterValue, 'Show the season''s table for each game')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show records and habits, for everyone or one player')
            [CompletionResult]::new('tables', 'tables', [CompletionResultType]::ParameterValue, 'Seat those present so that they meet whom they have met least')
            [CompletionResult]::new('season', 'season', [CompletionResultType]::ParameterValue, 'Add, change, list or remove named seasons')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write statistics, games, rounds or everything to a file')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Bring in score sheets, or merge another laptop''s archive')
            [CompletionResult]::new('backup', 'backup', [CompletionResultType]::ParameterValue, 'Copy the database, safely even while a game is being logged')
            [CompletionResult]::new('restore', 'restore', [CompletionResultType]::ParameterValue, 'Put a backup in place of the database, which is kept beside it')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Check the file, and recompute every stored figure')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completion script for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;play' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--bind', '--bind', [CompletionResultType]::ParameterName, 'Listen on this address [default: the likeliest of this computer''s]')
            [CompletionResult]::new('--port', '--port', [CompletionResultType]::ParameterName, 'Another port than 7267. 0 takes a free port')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--serve', '--serve', [CompletionResultType]::ParameterName, 'Serve the phones from the start. Otherwise @ on the pad offers to')
            [CompletionResult]::new('--new-links', '--new-links', [CompletionResultType]::ParameterName, 'Make new links, which shuts out everyone who has the old ones')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;serve' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--bind', '--bind', [CompletionResultType]::ParameterName, 'Listen on this address [default: the likeliest of this computer''s]')
            [CompletionResult]::new('--port', '--port', [CompletionResultType]::ParameterName, 'Another port than 7267. 0 takes a free port')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--new-links', '--new-links', [CompletionResultType]::ParameterName, 'Make new links, which shuts out everyone who has the old ones')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('blocks', 'blocks', [CompletionResultType]::ParameterValue, 'Start a game of Bidding Blocks')
            [CompletionResult]::new('superior', 'superior', [CompletionResultType]::ParameterValue, 'Start a game of Superior!')
            [CompletionResult]::new('oh-hell', 'oh-hell', [CompletionResultType]::ParameterValue, 'Start a game of Oh Hell')
            [CompletionResult]::new('wizard', 'wizard', [CompletionResultType]::ParameterValue, 'Start a game of Wizard')
            [CompletionResult]::new('spades', 'spades', [CompletionResultType]::ParameterValue, 'Start a game of Spades')
            [CompletionResult]::new('hearts', 'hearts', [CompletionResultType]::ParameterValue, 'Start a game of Hearts')
            [CompletionResult]::new('euchre', 'euchre', [CompletionResultType]::ParameterValue, 'Start a game of Euchre')
            [CompletionResult]::new('other', 'other', [CompletionResultType]::ParameterValue, 'Start any other game, which takes plain scores')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;new;blocks' {
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--deal', '--deal', [CompletionResultType]::ParameterName, 'How many cards each player is dealt')
            [CompletionResult]::new('--fit', '--fit', [CompletionResultType]::ParameterName, 'Which types fit on which')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;superior' {
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who starts the first bout, or random')
            [CompletionResult]::new('--draw', '--draw', [CompletionResultType]::ParameterName, 'The basic game: each one''s drawn card gives their specialty')
            [CompletionResult]::new('--deal', '--deal', [CompletionResultType]::ParameterName, 'How many cards each player is dealt')
            [CompletionResult]::new('--score', '--score', [CompletionResultType]::ParameterName, 'What a pile is worth')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--hand-penalty', '--hand-penalty', [CompletionResultType]::ParameterName, 'Cards left in hand: count against')
            [CompletionResult]::new('--no-hand-penalty', '--no-hand-penalty', [CompletionResultType]::ParameterName, 'Cards left in hand: cost nothing')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;oh-hell' {
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The name of a variant, which has standings of its own')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--hands', '--hands', [CompletionResultType]::ParameterName, 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5')
            [CompletionResult]::new('--bonus', '--bonus', [CompletionResultType]::ParameterName, 'Points for an exact bid')
            [CompletionResult]::new('--per-trick', '--per-trick', [CompletionResultType]::ParameterName, 'Points for each trick of an exact bid')
            [CompletionResult]::new('--per-missed-trick', '--per-missed-trick', [CompletionResultType]::ParameterName, 'Points for each trick of a missed bid')
            [CompletionResult]::new('--penalty', '--penalty', [CompletionResultType]::ParameterName, 'Points lost for each trick off')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--hook', '--hook', [CompletionResultType]::ParameterName, 'The dealer''s bid: may not make the bids add up')
            [CompletionResult]::new('--any-bids', '--any-bids', [CompletionResultType]::ParameterName, 'The dealer''s bid: is free')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;wizard' {
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The name of a variant, which has standings of its own')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--hands', '--hands', [CompletionResultType]::ParameterName, 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5')
            [CompletionResult]::new('--bonus', '--bonus', [CompletionResultType]::ParameterName, 'Points for an exact bid')
            [CompletionResult]::new('--per-trick', '--per-trick', [CompletionResultType]::ParameterName, 'Points for each trick of an exact bid')
            [CompletionResult]::new('--per-missed-trick', '--per-missed-trick', [CompletionResultType]::ParameterName, 'Points for each trick of a missed bid')
            [CompletionResult]::new('--penalty', '--penalty', [CompletionResultType]::ParameterName, 'Points lost for each trick off')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--hook', '--hook', [CompletionResultType]::ParameterName, 'The dealer''s bid: may not make the bids add up')
            [CompletionResult]::new('--any-bids', '--any-bids', [CompletionResultType]::ParameterName, 'The dealer''s bid: is free')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;spades' {
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The name of a variant, which has standings of its own')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--floor', '--floor', [CompletionResultType]::ParameterName, 'The losing total that ends the game, or none')
            [CompletionResult]::new('--sides', '--sides', [CompletionResultType]::ParameterName, 'So many sides, with partners spread evenly round the table, or none')
            [CompletionResult]::new('--partners', '--partners', [CompletionResultType]::ParameterName, 'The players of one side. Repeat it for another. Anyone else plays alone')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;hearts' {
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The name of a variant, which has standings of its own')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--hand-total', '--hand-total', [CompletionResultType]::ParameterName, 'What a round may add up to, as in 26,78, or none')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--low-wins', '--low-wins', [CompletionResultType]::ParameterName, 'Which total wins: lowest')
            [CompletionResult]::new('--high-wins', '--high-wins', [CompletionResultType]::ParameterName, 'Which total wins: highest')
            [CompletionResult]::new('--one-scorer', '--one-scorer', [CompletionResultType]::ParameterName, 'Who scores in a round: one side alone')
            [CompletionResult]::new('--all-score', '--all-score', [CompletionResultType]::ParameterName, 'Who scores in a round: anyone')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;euchre' {
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The name of a variant, which has standings of its own')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--hand-total', '--hand-total', [CompletionResultType]::ParameterName, 'What a round may add up to, as in 26,78, or none')
            [CompletionResult]::new('--sides', '--sides', [CompletionResultType]::ParameterName, 'So many sides, with partners spread evenly round the table, or none')
            [CompletionResult]::new('--partners', '--partners', [CompletionResultType]::ParameterName, 'The players of one side. Repeat it for another. Anyone else plays alone')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--low-wins', '--low-wins', [CompletionResultType]::ParameterName, 'Which total wins: lowest')
            [CompletionResult]::new('--high-wins', '--high-wins', [CompletionResultType]::ParameterName, 'Which total wins: highest')
            [CompletionResult]::new('--one-scorer', '--one-scorer', [CompletionResultType]::ParameterName, 'Who scores in a round: one side alone')
            [CompletionResult]::new('--all-score', '--all-score', [CompletionResultType]::ParameterName, 'Who scores in a round: anyone')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;other' {
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals first, or random [default: the first seat]')
            [CompletionResult]::new('--hand-total', '--hand-total', [CompletionResultType]::ParameterName, 'What a round may add up to, as in 26,78, or none')
            [CompletionResult]::new('--sides', '--sides', [CompletionResultType]::ParameterName, 'So many sides, with partners spread evenly round the table, or none')
            [CompletionResult]::new('--partners', '--partners', [CompletionResultType]::ParameterName, 'The players of one side. Repeat it for another. Anyone else plays alone')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--low-wins', '--low-wins', [CompletionResultType]::ParameterName, 'Which total wins: lowest')
            [CompletionResult]::new('--high-wins', '--high-wins', [CompletionResultType]::ParameterName, 'Which total wins: highest')
            [CompletionResult]::new('--one-scorer', '--one-scorer', [CompletionResultType]::ParameterName, 'Who scores in a round: one side alone')
            [CompletionResult]::new('--all-score', '--all-score', [CompletionResultType]::ParameterName, 'Who scores in a round: anyone')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new;help' {
            [CompletionResult]::new('blocks', 'blocks', [CompletionResultType]::ParameterValue, 'Start a game of Bidding Blocks')
            [CompletionResult]::new('superior', 'superior', [CompletionResultType]::ParameterValue, 'Start a game of Superior!')
            [CompletionResult]::new('oh-hell', 'oh-hell', [CompletionResultType]::ParameterValue, 'Start a game of Oh Hell')
            [CompletionResult]::new('wizard', 'wizard', [CompletionResultType]::ParameterValue, 'Start a game of Wizard')
            [CompletionResult]::new('spades', 'spades', [CompletionResultType]::ParameterValue, 'Start a game of Spades')
            [CompletionResult]::new('hearts', 'hearts', [CompletionResultType]::ParameterValue, 'Start a game of Hearts')
            [CompletionResult]::new('euchre', 'euchre', [CompletionResultType]::ParameterValue, 'Start a game of Euchre')
            [CompletionResult]::new('other', 'other', [CompletionResultType]::ParameterValue, 'Start any other game, which takes plain scores')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;new;help;blocks' {
            break
        }
        'scorepad;new;help;superior' {
            break
        }
        'scorepad;new;help;oh-hell' {
            break
        }
        'scorepad;new;help;wizard' {
            break
        }
        'scorepad;new;help;spades' {
            break
        }
        'scorepad;new;help;hearts' {
            break
        }
        'scorepad;new;help;euchre' {
            break
        }
        'scorepad;new;help;other' {
            break
        }
        'scorepad;new;help;help' {
            break
        }
        'scorepad;round' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who opened the round as Dealer')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Who won its last challenge, and so deals the next round')
            [CompletionResult]::new('--before', '--before', [CompletionResultType]::ParameterName, 'Put a forgotten round in before this one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;score' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--rest', '--rest', [CompletionResultType]::ParameterName, 'The score of everyone else, which closes the round')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who dealt the round, or went first in the bout')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who dealt the round, or went first in the bout')
            [CompletionResult]::new('--before', '--before', [CompletionResultType]::ParameterName, 'Put a forgotten round in before this one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;bid' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;win' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;out' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;challenge' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who deals, where the referee has assumed someone else')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Say who would win, and record nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;pile' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--hand', '--hand', [CompletionResultType]::ParameterName, 'The cards left in their hand, or none')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who started this bout')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;open' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--draw', '--draw', [CompletionResultType]::ParameterName, 'They were drawn from the deck')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;turn' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'The move that the bidder called out')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who started this bout, if there was no `open`')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Say what would happen, and record nothing')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;show' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Replay each round, and give each score''s reason')
            [CompletionResult]::new('--chart', '--chart', [CompletionResultType]::ParameterName, 'Draw the race to the target')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;games' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--season', '--season', [CompletionResultType]::ParameterName, 'A named season, a year or all [default: all]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only blocks, superior, other, or the games of one title')
            [CompletionResult]::new('--status', '--status', [CompletionResultType]::ParameterName, 'Only games in this state')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only games that this player sat in')
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'Only the latest N [default: 20, or all with --json]')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Only the latest N [default: 20, or all with --json]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;rules' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;resume' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;finish' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'Who takes the first places. The rest follow by total')
            [CompletionResult]::new('--rest', '--rest', [CompletionResultType]::ParameterName, 'Score the round under way first, with this for everyone who has no score in it')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;abandon' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;reopen' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;rematch' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who opens it, or random [default: whoever was due to deal]')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who opens it, or random [default: whoever was due to deal]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;undo' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;redo' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;history' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('-n', '-n', [CompletionResultType]::ParameterName, 'How many to list')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'How many to list')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;edit' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--dealer', '--dealer', [CompletionResultType]::ParameterName, 'Who opened the round as Dealer')
            [CompletionResult]::new('--last', '--last', [CompletionResultType]::ParameterName, 'Who won its last challenge, and so deals the next round')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who started the bout')
            [CompletionResult]::new('--hand', '--hand', [CompletionResultType]::ParameterName, 'The cards left in the named player''s hand, or none')
            [CompletionResult]::new('--score', '--score', [CompletionResultType]::ParameterName, 'The named player''s score, as given')
            [CompletionResult]::new('--challenge', '--challenge', [CompletionResultType]::ParameterName, 'Give this logged challenge to the named player, or with --delete take it out')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--delete', '--delete', [CompletionResultType]::ParameterName, 'Remove the round and renumber those after it, or after a name only that entry')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;set' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--target', '--target', [CompletionResultType]::ParameterName, 'The total that ends the game, or none')
            [CompletionResult]::new('--rounds', '--rounds', [CompletionResultType]::ParameterName, 'The most rounds, or none. In a new game, alone, it means no target')
            [CompletionResult]::new('--totals', '--totals', [CompletionResultType]::ParameterName, 'Each player''s final total, where only the result is known')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The day it was played, as in 2026-03-14')
            [CompletionResult]::new('--note', '--note', [CompletionResultType]::ParameterName, 'Anything worth remembering')
            [CompletionResult]::new('--location', '--location', [CompletionResultType]::ParameterName, 'Where it was played')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'What another game is called')
            [CompletionResult]::new('--seats', '--seats', [CompletionResultType]::ParameterName, 'The players in their new order, clockwise')
            [CompletionResult]::new('--replace', '--replace', [CompletionResultType]::ParameterName, 'Give a seat, with all its scores, to someone else')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'A player''s starting points')
            [CompletionResult]::new('--specialty', '--specialty', [CompletionResultType]::ParameterName, 'A player''s specialty in this game')
            [CompletionResult]::new('--wrestler', '--wrestler', [CompletionResultType]::ParameterName, 'A player''s wrestler in this game')
            [CompletionResult]::new('--deal', '--deal', [CompletionResultType]::ParameterName, 'How many cards each player is dealt')
            [CompletionResult]::new('--fit', '--fit', [CompletionResultType]::ParameterName, 'Which types fit on which')
            [CompletionResult]::new('--hand-total', '--hand-total', [CompletionResultType]::ParameterName, 'What a round may add up to, as in 26,78, or none')
            [CompletionResult]::new('--hands', '--hands', [CompletionResultType]::ParameterName, 'The cards of each round, as in 7-1-7, 1-10 or 3,3,5')
            [CompletionResult]::new('--bonus', '--bonus', [CompletionResultType]::ParameterName, 'Points for an exact bid')
            [CompletionResult]::new('--per-trick', '--per-trick', [CompletionResultType]::ParameterName, 'Points for each trick of an exact bid')
            [CompletionResult]::new('--per-missed-trick', '--per-missed-trick', [CompletionResultType]::ParameterName, 'Points for each trick of a missed bid')
            [CompletionResult]::new('--penalty', '--penalty', [CompletionResultType]::ParameterName, 'Points lost for each trick off')
            [CompletionResult]::new('--floor', '--floor', [CompletionResultType]::ParameterName, 'The losing total that ends the game, or none')
            [CompletionResult]::new('--sides', '--sides', [CompletionResultType]::ParameterName, 'So many sides, with partners spread evenly round the table, or none')
            [CompletionResult]::new('--partners', '--partners', [CompletionResultType]::ParameterName, 'The players of one side. Repeat it for another. Anyone else plays alone')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--friendly', '--friendly', [CompletionResultType]::ParameterName, 'Keep it out of every standing, rating, record and award')
            [CompletionResult]::new('--counts', '--counts', [CompletionResultType]::ParameterName, 'Make a friendly count after all')
            [CompletionResult]::new('--low-wins', '--low-wins', [CompletionResultType]::ParameterName, 'Which total wins: lowest')
            [CompletionResult]::new('--high-wins', '--high-wins', [CompletionResultType]::ParameterName, 'Which total wins: highest')
            [CompletionResult]::new('--one-scorer', '--one-scorer', [CompletionResultType]::ParameterName, 'Who scores in a round: one side alone')
            [CompletionResult]::new('--all-score', '--all-score', [CompletionResultType]::ParameterName, 'Who scores in a round: anyone')
            [CompletionResult]::new('--hook', '--hook', [CompletionResultType]::ParameterName, 'The dealer''s bid: may not make the bids add up')
            [CompletionResult]::new('--any-bids', '--any-bids', [CompletionResultType]::ParameterName, 'The dealer''s bid: is free')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;join' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Who sits before them [default: the last seat]')
            [CompletionResult]::new('--points', '--points', [CompletionResultType]::ParameterName, 'Points to start with, or to add on coming back [default: 0, or where the lowest wins, level with the worst total]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;leave' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;delete' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;player' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List everyone')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Change a name in every game')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Make one person of two who never shared a game')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Make a player a guest, or give them a wrestler for new games of Superior!')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;player;list' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;player;rename' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;player;merge' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;player;set' {
            [CompletionResult]::new('--wrestler', '--wrestler', [CompletionResultType]::ParameterName, 'Their name in the ring, or "" for none')
            [CompletionResult]::new('--specialty', '--specialty', [CompletionResultType]::ParameterName, 'Their usual suit, or none')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--guest', '--guest', [CompletionResultType]::ParameterName, 'They play like anyone, but have no row in the standings and win no records')
            [CompletionResult]::new('--member', '--member', [CompletionResultType]::ParameterName, 'They are no longer a guest')
            [CompletionResult]::new('--new', '--new', [CompletionResultType]::ParameterName, 'They have not played yet')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;player;help' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List everyone')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Change a name in every game')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Make one person of two who never shared a game')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Make a player a guest, or give them a wrestler for new games of Superior!')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;player;help;list' {
            break
        }
        'scorepad;player;help;rename' {
            break
        }
        'scorepad;player;help;merge' {
            break
        }
        'scorepad;player;help;set' {
            break
        }
        'scorepad;player;help;help' {
            break
        }
        'scorepad;tonight' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;standings' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--season', '--season', [CompletionResultType]::ParameterName, 'A named season, a year or all [default: that of the latest game]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only blocks, superior, other, or the games of one title')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'The order of the standings. It changes no place [default: by place]')
            [CompletionResult]::new('--rank', '--rank', [CompletionResultType]::ParameterName, 'What places go by: wins, the share of opponents beaten, or league points')
            [CompletionResult]::new('--place-points', '--place-points', [CompletionResultType]::ParameterName, 'League points for each place, as in 5,3,2,1, or none. Implies --rank league')
            [CompletionResult]::new('--best', '--best', [CompletionResultType]::ParameterName, 'Only a player''s best N games give league points, or none')
            [CompletionResult]::new('--min-games', '--min-games', [CompletionResultType]::ParameterName, 'The games that it takes to have a place, or none')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--overall', '--overall', [CompletionResultType]::ParameterName, 'One table for every title, by the season''s rules or else by opponents beaten')
            [CompletionResult]::new('--stretch', '--stretch', [CompletionResultType]::ParameterName, 'Spread the place points over each table, so that first and last get their ends')
            [CompletionResult]::new('--no-stretch', '--no-stretch', [CompletionResultType]::ParameterName, 'Give the place points as they are listed')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;stats' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--vs', '--vs', [CompletionResultType]::ParameterName, 'Only the games that they played with this player')
            [CompletionResult]::new('--season', '--season', [CompletionResultType]::ParameterName, 'A named season, a year or all [default: that of the latest game]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only blocks, superior, other, or the games of one title')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'The order of the standings. It changes no place [default: by place]')
            [CompletionResult]::new('--rank', '--rank', [CompletionResultType]::ParameterName, 'What places go by: wins, the share of opponents beaten, or league points')
            [CompletionResult]::new('--place-points', '--place-points', [CompletionResultType]::ParameterName, 'League points for each place, as in 5,3,2,1, or none. Implies --rank league')
            [CompletionResult]::new('--best', '--best', [CompletionResultType]::ParameterName, 'Only a player''s best N games give league points, or none')
            [CompletionResult]::new('--min-games', '--min-games', [CompletionResultType]::ParameterName, 'The games that it takes to have a place, or none')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--detail', '--detail', [CompletionResultType]::ParameterName, 'Every table, and not just the highlights')
            [CompletionResult]::new('--stretch', '--stretch', [CompletionResultType]::ParameterName, 'Spread the place points over each table, so that first and last get their ends')
            [CompletionResult]::new('--no-stretch', '--no-stretch', [CompletionResultType]::ParameterName, 'Give the place points as they are listed')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;tables' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'The most at a table')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'Start a game at each table: blocks, oh-hell or any other title')
            [CompletionResult]::new('--season', '--season', [CompletionResultType]::ParameterName, 'Whose meetings count: a named season, a year or all [default: that of the latest game]')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;season' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Name a range of days. Seasons may overlap')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Change a season''s name, days or rules. `none` clears a rule')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the named seasons')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Remove a season. Its games stay')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;season;add' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Its first day')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Its last day')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'The one title that it holds, or none for every game')
            [CompletionResult]::new('--rank', '--rank', [CompletionResultType]::ParameterName, 'What places go by: wins, the share of opponents beaten, or league points')
            [CompletionResult]::new('--place-points', '--place-points', [CompletionResultType]::ParameterName, 'League points for each place, as in 5,3,2,1, or none. Implies --rank league')
            [CompletionResult]::new('--best', '--best', [CompletionResultType]::ParameterName, 'Only a player''s best N games give league points, or none')
            [CompletionResult]::new('--min-games', '--min-games', [CompletionResultType]::ParameterName, 'The games that it takes to have a place, or none')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--stretch', '--stretch', [CompletionResultType]::ParameterName, 'Spread the place points over each table, so that first and last get their ends')
            [CompletionResult]::new('--no-stretch', '--no-stretch', [CompletionResultType]::ParameterName, 'Give the place points as they are listed')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;season;set' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Its new name')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Its first day')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'Its last day')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'The one title that it holds, or none for every game')
            [CompletionResult]::new('--rank', '--rank', [CompletionResultType]::ParameterName, 'What places go by: wins, the share of opponents beaten, or league points')
            [CompletionResult]::new('--place-points', '--place-points', [CompletionResultType]::ParameterName, 'League points for each place, as in 5,3,2,1, or none. Implies --rank league')
            [CompletionResult]::new('--best', '--best', [CompletionResultType]::ParameterName, 'Only a player''s best N games give league points, or none')
            [CompletionResult]::new('--min-games', '--min-games', [CompletionResultType]::ParameterName, 'The games that it takes to have a place, or none')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--stretch', '--stretch', [CompletionResultType]::ParameterName, 'Spread the place points over each table, so that first and last get their ends')
            [CompletionResult]::new('--no-stretch', '--no-stretch', [CompletionResultType]::ParameterName, 'Give the place points as they are listed')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;season;list' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;season;remove' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;season;help' {
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Name a range of days. Seasons may overlap')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Change a season''s name, days or rules. `none` clears a rule')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the named seasons')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Remove a season. Its games stay')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;season;help;add' {
            break
        }
        'scorepad;season;help;set' {
            break
        }
        'scorepad;season;help;list' {
            break
        }
        'scorepad;season;help;remove' {
            break
        }
        'scorepad;season;help;help' {
            break
        }
        'scorepad;export' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--season', '--season', [CompletionResultType]::ParameterName, 'A named season, a year or all [default: that of the latest game]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only blocks, superior, other, or the games of one title')
            [CompletionResult]::new('--sort', '--sort', [CompletionResultType]::ParameterName, 'The order of the standings. It changes no place [default: by place]')
            [CompletionResult]::new('--rank', '--rank', [CompletionResultType]::ParameterName, 'What places go by: wins, the share of opponents beaten, or league points')
            [CompletionResult]::new('--place-points', '--place-points', [CompletionResultType]::ParameterName, 'League points for each place, as in 5,3,2,1, or none. Implies --rank league')
            [CompletionResult]::new('--best', '--best', [CompletionResultType]::ParameterName, 'Only a player''s best N games give league points, or none')
            [CompletionResult]::new('--min-games', '--min-games', [CompletionResultType]::ParameterName, 'The games that it takes to have a place, or none')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, '[default: by the file''s extension, or else csv]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write [default: standard output]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The file to write [default: standard output]')
            [CompletionResult]::new('--heading', '--heading', [CompletionResultType]::ParameterName, 'The club''s name, at the top of a report')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--overall', '--overall', [CompletionResultType]::ParameterName, 'Standings as one table for every title')
            [CompletionResult]::new('--stretch', '--stretch', [CompletionResultType]::ParameterName, 'Spread the place points over each table, so that first and last get their ends')
            [CompletionResult]::new('--no-stretch', '--no-stretch', [CompletionResultType]::ParameterName, 'Give the place points as they are listed')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;import' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--prefer', '--prefer', [CompletionResultType]::ParameterName, 'Whose version wins each conflict or near match that no label settles')
            [CompletionResult]::new('--mine', '--mine', [CompletionResultType]::ParameterName, 'Keep what is here for the conflict or near match with this label')
            [CompletionResult]::new('--theirs', '--theirs', [CompletionResultType]::ParameterName, 'Take the file''s version for the conflict or near match with this label')
            [CompletionResult]::new('--date', '--date', [CompletionResultType]::ParameterName, 'The date of games that have none')
            [CompletionResult]::new('--date-order', '--date-order', [CompletionResultType]::ParameterName, 'Whether the day or the month comes first')
            [CompletionResult]::new('--sheet', '--sheet', [CompletionResultType]::ParameterName, 'A tab of a workbook to read [default: every visible one with a score table]')
            [CompletionResult]::new('--column', '--column', [CompletionResultType]::ParameterName, 'What a column holds, as in date=Night')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'A column to leave out, or a word whose rows are')
            [CompletionResult]::new('--ignore-line', '--ignore-line', [CompletionResultType]::ParameterName, 'A row to leave out, or the header of a table. With several tabs or files, as in NAME:7')
            [CompletionResult]::new('--keep-line', '--keep-line', [CompletionResultType]::ParameterName, 'The header of a list that is one game''s result, and not standings')
            [CompletionResult]::new('--scores', '--scores', [CompletionResultType]::ParameterName, 'What plain numbers are: round scores, running totals, final totals or places')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of a text file, such as windows-1250 [default: UTF-8]')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Which game it was, if no bids or piles tell')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'The title of a game of the kind other, such as Hearts')
            [CompletionResult]::new('--low-wins-in', '--low-wins-in', [CompletionResultType]::ParameterName, 'A title at which the lowest total wins, in a sheet of several')
            [CompletionResult]::new('--winner-by', '--winner-by', [CompletionResultType]::ParameterName, 'What decides where a sheet''s winner, places or totals go against its scores')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'A column or row that is a player''s')
            [CompletionResult]::new('--absent', '--absent', [CompletionResultType]::ParameterName, 'What stands for someone who did not play, such as 0, or blank if 0 is a score')
            [CompletionResult]::new('--year', '--year', [CompletionResultType]::ParameterName, 'The year of dates that have none')
            [CompletionResult]::new('--first-month', '--first-month', [CompletionResultType]::ParameterName, 'The month in which that year''s dates begin. Those of earlier months are of the next year')
            [CompletionResult]::new('--deal', '--deal', [CompletionResultType]::ParameterName, 'How many cards were dealt, if not the usual number')
            [CompletionResult]::new('--specialty', '--specialty', [CompletionResultType]::ParameterName, 'A specialty that the sheet does not give')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show what would be imported, and change nothing')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Ask nothing at a terminal, and stop at a doubt as a script does')
            [CompletionResult]::new('--as-new', '--as-new', [CompletionResultType]::ParameterName, 'Add a near match as a game of its own')
            [CompletionResult]::new('--ignore-rest', '--ignore-rest', [CompletionResultType]::ParameterName, 'Leave out every column that is in doubt and that no flag names')
            [CompletionResult]::new('--trust-formulas', '--trust-formulas', [CompletionResultType]::ParameterName, 'A formula that is stored as empty or 0 really has that value')
            [CompletionResult]::new('--low-wins', '--low-wins', [CompletionResultType]::ParameterName, 'In that game the lowest total wins')
            [CompletionResult]::new('--high-wins', '--high-wins', [CompletionResultType]::ParameterName, 'In that game the highest total wins, whatever the sheet or the record says')
            [CompletionResult]::new('--level-latecomers', '--level-latecomers', [CompletionResultType]::ParameterName, 'Where the lowest total wins, whoever comes late starts level with the worst')
            [CompletionResult]::new('--no-total-row', '--no-total-row', [CompletionResultType]::ParameterName, 'No row is a total of those above it')
            [CompletionResult]::new('--partners', '--partners', [CompletionResultType]::ParameterName, 'Names joined by &, +, / or "and" are a side')
            [CompletionResult]::new('--sat-out', '--sat-out', [CompletionResultType]::ParameterName, 'A player with no entry in a round sat it out')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'scorepad;backup' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace the file if it exists')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;restore' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;check' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;completions' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;man' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The database file, instead of SCOREPAD_DB or the usual one')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'This game, instead of SCOREPAD_GAME or the current one')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print one JSON value')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Save an entry as it was typed, even if it is doubtful')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;help' {
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'play')
            [CompletionResult]::new('serve', 'serve', [CompletionResultType]::ParameterValue, 'serve')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'new')
            [CompletionResult]::new('round', 'round', [CompletionResultType]::ParameterValue, 'round')
            [CompletionResult]::new('score', 'score', [CompletionResultType]::ParameterValue, 'score')
            [CompletionResult]::new('bid', 'bid', [CompletionResultType]::ParameterValue, 'bid')
            [CompletionResult]::new('win', 'win', [CompletionResultType]::ParameterValue, 'win')
            [CompletionResult]::new('out', 'out', [CompletionResultType]::ParameterValue, 'out')
            [CompletionResult]::new('challenge', 'challenge', [CompletionResultType]::ParameterValue, 'challenge')
            [CompletionResult]::new('pile', 'pile', [CompletionResultType]::ParameterValue, 'pile')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'open')
            [CompletionResult]::new('turn', 'turn', [CompletionResultType]::ParameterValue, 'turn')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'show')
            [CompletionResult]::new('games', 'games', [CompletionResultType]::ParameterValue, 'games')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'rules')
            [CompletionResult]::new('resume', 'resume', [CompletionResultType]::ParameterValue, 'resume')
            [CompletionResult]::new('finish', 'finish', [CompletionResultType]::ParameterValue, 'finish')
            [CompletionResult]::new('abandon', 'abandon', [CompletionResultType]::ParameterValue, 'abandon')
            [CompletionResult]::new('reopen', 'reopen', [CompletionResultType]::ParameterValue, 'reopen')
            [CompletionResult]::new('rematch', 'rematch', [CompletionResultType]::ParameterValue, 'rematch')
            [CompletionResult]::new('undo', 'undo', [CompletionResultType]::ParameterValue, 'undo')
            [CompletionResult]::new('redo', 'redo', [CompletionResultType]::ParameterValue, 'redo')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'history')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'edit')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'set')
            [CompletionResult]::new('join', 'join', [CompletionResultType]::ParameterValue, 'join')
            [CompletionResult]::new('leave', 'leave', [CompletionResultType]::ParameterValue, 'leave')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'delete')
            [CompletionResult]::new('player', 'player', [CompletionResultType]::ParameterValue, 'player')
            [CompletionResult]::new('tonight', 'tonight', [CompletionResultType]::ParameterValue, 'tonight')
            [CompletionResult]::new('standings', 'standings', [CompletionResultType]::ParameterValue, 'standings')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'stats')
            [CompletionResult]::new('tables', 'tables', [CompletionResultType]::ParameterValue, 'tables')
            [CompletionResult]::new('season', 'season', [CompletionResultType]::ParameterValue, 'season')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'export')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'import')
            [CompletionResult]::new('backup', 'backup', [CompletionResultType]::ParameterValue, 'backup')
            [CompletionResult]::new('restore', 'restore', [CompletionResultType]::ParameterValue, 'restore')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'check')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'completions')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'man')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'scorepad;help;play' {
            break
        }
        'scorepad;help;serve' {
            break
        }
        'scorepad;help;new' {
            break
        }
        'scorepad;help;round' {
            break
        }
        'scorepad;help;score' {
            break
        }
        'scorepad;help;bid' {
            break
        }
        'scorepad;help;win' {
            break
        }
        'scorepad;help;out' {
            break
        }
        'scorepad;help;challenge' {
            break
        }
        'scorepad;help;pile' {
            break
        }
        'scorepad;help;open' {
            break
        }
        'scorepad;help;turn' {
            break
        }
        'scorepad;help;show' {
            break
        }
        'scorepad;help;games' {
            break
        }
        'scorepad;help;rules' {
            break
        }
        'scorepad;help;resume' {
            break
        }
        'scorepad;help;finish' {
            break
        }
        'scorepad;help;abandon' {
            break
        }
        'scorepad;help;reopen' {
            break
        }
        'scorepad;help;rematch' {
            break
        }
        'scorepad;help;undo' {
            break
        }
        'scorepad;help;redo' {
            break
        }
        'scorepad;help;history' {
            break
        }
        'scorepad;help;edit' {
            break
        }
        'scorepad;help;set' {
            break
        }
        'scorepad;help;join' {
            break
        }
        'scorepad;help;leave' {
            break
        }
        'scorepad;help;delete' {
            break
        }
        'scorepad;help;player' {
            break
        }
        'scorepad;help;tonight' {
            break
        }
        'scorepad;help;standings' {
            break
        }
        'scorepad;help;stats' {
            break
        }
        'scorepad;help;tables' {
            break
        }
        'scorepad;help;season' {
            break
        }
        'scorepad;help;export' {
            break
        }
        'scorepad;help;import' {
            break
        }
        'scorepad;help;backup' {
            break
        }
        'scorepad;help;restore' {
            break
        }
        'scorepad;help;check' {
            break
        }
        'scorepad;help;completions' {
            break
        }
        'scorepad;help;man' {
            break
        }
        'scorepad;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
