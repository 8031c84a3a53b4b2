// Prints what this runtime makes of GridGames.cs, as conditions for a C compiler to confirm.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using GridGames;

static class Describe
{
    static readonly Dictionary<Type, string> Numbers = new Dictionary<Type, string>
    {
        [typeof(sbyte)] = "int8_t", [typeof(byte)] = "uint8_t",
        [typeof(short)] = "int16_t", [typeof(ushort)] = "uint16_t",
        [typeof(int)] = "int32_t", [typeof(uint)] = "uint32_t",
        [typeof(long)] = "int64_t", [typeof(ulong)] = "uint64_t",
        [typeof(float)] = "float", [typeof(double)] = "double", [typeof(UIntPtr)] = "size_t",
    };

    static void DescribeField(Type type, FieldInfo field)
    {
        string member = $"(({type.Name} *)0)->{field.Name}";
        Type held = field.FieldType;
        int size = held.IsPointer ? IntPtr.Size : Marshal.SizeOf(held);
        IntPtr offset = Marshal.OffsetOf(type, field.Name);
        Console.WriteLine($"offsetof({type.Name}, {field.Name}) == {offset}");
        Console.WriteLine($"sizeof({member}) == {size}");
        if (Numbers.ContainsKey(held))
            Console.WriteLine($"_Generic({member}, {Numbers[held]}: 1, default: 0)");
    }

    static void Main()
    {
        var constants = typeof(Native).GetFields().Where(field => field.FieldType == typeof(int));
        foreach (FieldInfo constant in constants)
            Console.WriteLine($"{constant.Name} == {constant.GetValue(null)}");
        foreach (Type type in typeof(Native).Assembly.GetTypes())
        {
            if (!type.IsValueType || !type.IsPublic || type.GetFields().Length == 0)
                continue;
            // Pinning fails unless the struct is blittable.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            Console.WriteLine($"sizeof({type.Name}) == {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields())
                DescribeField(type, field);
        }
    }
}
