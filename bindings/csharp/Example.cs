// Plays 2048, Minesweeper and match-3 through the raw declarations of GridGames.cs.
using System;
using System.Runtime.InteropServices;
using System.Text;
using GridGames;
using static GridGames.Native;

static unsafe class Example
{
    static void Check(int status, gg_error* error = null)
    {
        if (status >= GG_OK)
            return;
        byte* message = error != null ? error->message : gg_status_text(status);
        throw new InvalidOperationException(Marshal.PtrToStringAnsi((IntPtr)message));
    }

    // Tries each direction in turn until the game ends, and counts the merges in its events.
    static void Play2048()
    {
        gg_2048* game;
        Check(gg_2048_create(null, 42, null, &game, null));
        int merges = 0;
        for (int turn = 0; gg_2048_state(game) == GG_STATE_PLAYING; turn++)
        {
            Check(gg_2048_move(game, turn % 4));
            UIntPtr count;
            gg_event* events = gg_2048_events(game, &count);
            for (int i = 0; i < (int)count; i++)
                if (events[i].type == GG_EVENT_MERGE)
                    merges++;
        }
        Console.WriteLine($"2048: {merges} merges for {gg_2048_score(game)} points");
        gg_2048_destroy(game);
    }

    // The library keeps a pointer to this delegate, so a field keeps it from the collector.
    static readonly gg_host_random_below randomBelow = RandomBelow;

    // A generator of our own, whose state is a number that `user` points at.
    static uint RandomBelow(void* user, uint bound)
    {
        uint* state = (uint*)user;
        *state = unchecked(*state * 1664525 + 1013904223);
        return (uint)((ulong)*state * bound >> 32);
    }

    // Follows the solver's hints on a board that needs no guess, dealt by our own generator.
    static void PlayMines()
    {
        uint generator = 7;
        var host = new gg_host
        {
            size = (uint)sizeof(gg_host),
            random_below = Marshal.GetFunctionPointerForDelegate(randomBelow),
            random_user = &generator,
        };
        gg_mines_rules rules;
        Check(gg_mines_rules_init(&rules, (UIntPtr)sizeof(gg_mines_rules), GG_MINES_PRESET_EXPERT));
        rules.first_click = GG_MINES_FIRST_NO_GUESS;
        gg_mines* game;
        gg_mines_solver* solver;
        Check(gg_mines_create(&rules, 0, &host, &game, null));
        Check(gg_mines_solver_create(&rules, null, &solver, null));

        int cells = rules.width * rules.height;
        gg_mines_cell* view = stackalloc gg_mines_cell[cells];
        Check(gg_mines_reveal(game, 15, 8));
        while (gg_mines_state(game) == GG_STATE_PLAYING)
        {
            gg_mines_hint hint;
            Check(gg_mines_get_board(game, view, (UIntPtr)cells));
            Check(gg_mines_solver_hint(solver, view, (UIntPtr)cells, &hint,
                                       (UIntPtr)sizeof(gg_mines_hint)));
            Check(gg_mines_reveal(game, hint.x, hint.y));
        }
        gg_mines_stats stats;
        Check(gg_mines_get_stats(game, &stats, (UIntPtr)sizeof(gg_mines_stats)));
        Console.WriteLine($"Minesweeper: solved {stats.bbbv_solved} of a 3BV of {stats.bbbv}");
        gg_mines_solver_destroy(solver);
        gg_mines_destroy(game);
    }

    // Reads a level from text, and makes the first legal swap until the moves run out.
    static void PlayMatch3()
    {
        const string Level = "preset: specials\nmove_limit: 10\ngoal_colors: A 200, B 200";
        byte[] bytes = Encoding.UTF8.GetBytes(Level);
        gg_match3* game;
        gg_error error;
        fixed (byte* text = bytes)
            Check(gg_match3_from_text(text, (UIntPtr)bytes.Length, 1, null, &game, &error), &error);

        const int MostSwaps = 2 * 9 * 9;
        gg_match3_pair* swaps = stackalloc gg_match3_pair[MostSwaps];
        while (gg_match3_state(game) == GG_STATE_PLAYING)
        {
            UIntPtr count;
            Check(gg_match3_legal_swaps(game, swaps, (UIntPtr)MostSwaps, &count));
            Check(gg_match3_swap(game, swaps[0].x1, swaps[0].y1, swaps[0].x2, swaps[0].y2));
            Check(gg_match3_settle(game));
        }
        gg_match3_progress progress;
        Check(gg_match3_get_progress(game, &progress, (UIntPtr)sizeof(gg_match3_progress)));
        Console.WriteLine($"Match-3: {gg_match3_score(game)} points, with " +
                          $"{progress.goals[0].left} and {progress.goals[1].left} tiles to go");
        gg_match3_destroy(game);
    }

    static void Main()
    {
        Play2048();
        PlayMines();
        PlayMatch3();
    }
}
