// Replays FILE...: plays each golden replay to the hash in its name, GAME-NAME.vN.HASH.replay.
using System;
using System.IO;
using System.Runtime.InteropServices;
using GridGames;
using static GridGames.Native;

static unsafe class Replays
{
    static ulong FinalHash(byte[] file)
    {
        gg_replay* replay;
        gg_error error;
        fixed (byte* data = file)
            if (gg_replay_open(data, (UIntPtr)file.Length, null, &replay, &error) != GG_OK)
                throw new InvalidDataException(Marshal.PtrToStringAnsi((IntPtr)error.message));
        for (ulong left = (ulong)gg_replay_length(replay); left > 0; left--)
            if (gg_replay_step(replay) != GG_OK)
                throw new InvalidDataException($"The replay stops {left} steps from its end.");
        ulong hash = gg_game_hash(gg_replay_game(replay));
        gg_replay_destroy(replay);
        return hash;
    }

    static int Main(string[] paths)
    {
        // A function that the library lacks would otherwise be missed only when it is called.
        Marshal.PrelinkAll(typeof(Native));
        int held = 0;
        foreach (string path in paths)
        {
            string hash = FinalHash(File.ReadAllBytes(path)).ToString("x16");
            if (path.EndsWith($".{hash}.replay"))
                held++;
            else
                Console.Error.WriteLine($"{path} reaches {hash}");
        }
        Console.WriteLine($"{held} of {paths.Length} replays reach their hashes.");
        return held > 0 && held == paths.Length ? 0 : 1;
    }
}
