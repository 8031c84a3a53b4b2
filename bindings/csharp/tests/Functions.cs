// Checks that the library has every function that GridGames.cs declares. Each is otherwise looked
// for only when it is first called.
using System;
using System.Runtime.InteropServices;
using GridGames;

static class Functions
{
    static void Main()
    {
        Marshal.PrelinkAll(typeof(Native));
        Console.WriteLine("The library has every function.");
    }
}
