"""drop_additions.py BASELINE CURRENT: prints CURRENT, less the fields that may be added to it.

Both files come from abidw. abidiff's own suppression of new fields would hide real breaks in the
same struct. This takes out the two allowed kinds of addition, and abidiff judges all that is left:

- fields past the old end of a struct that starts with `size`, if it grew by a multiple of 8 bytes;
- other names for a `reserved` field, in an anonymous union that starts with it.
"""

import sys
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


def public_structs(corpus: Element) -> list[Element]:
    """The structs whose members the headers show."""
    structs = corpus.iter("class-decl")
    return [s for s in structs if s.attrib["name"].startswith("gg_") and variables(s)]


def variables(struct: Element) -> list[Element]:
    """The name and type of each member of a struct or union."""
    return struct.findall("data-member/var-decl")


def offset(member: Element) -> int:
    """Where a member starts, in bits."""
    return int(member.attrib["layout-offset-in-bits"])


def drop_appended_fields(struct: Element, old: Element) -> None:
    """Cuts a sized struct back to its old size."""
    old_size = int(old.attrib["size-in-bits"])
    growth = int(struct.attrib["size-in-bits"]) - old_size
    if variables(old)[0].get("name") != "size" or growth <= 0 or growth % 64:
        return
    struct.set("size-in-bits", str(old_size))
    for member in struct.findall("data-member"):
        if offset(member) >= old_size:
            struct.remove(member)


def drop_other_names(struct: Element, old: Element, unions: dict[str, Element]) -> None:
    """Puts back the plain `reserved` field of the baseline, where a union now holds it."""
    if not any(variable.get("name") == "reserved" for variable in variables(old)):
        return
    for variable in variables(struct):
        union = unions.get(variable.attrib["type-id"])
        if union is not None and not variable.get("name"):
            first = variables(union)[0]
            if first.get("name") == "reserved":
                variable.attrib = first.attrib


def main() -> None:
    """Writes the result to standard output."""
    baseline, current = (ElementTree.parse(path).getroot() for path in sys.argv[1:])
    old_structs = {struct.get("name"): struct for struct in public_structs(baseline)}
    unions = {union.attrib["id"]: union for union in current.iter("union-decl")}
    for struct in public_structs(current):
        old = old_structs.get(struct.get("name"))
        if old is not None:
            drop_appended_fields(struct, old)
            drop_other_names(struct, old, unions)
    print(ElementTree.tostring(current, encoding="unicode").replace('"', "'"))


if __name__ == "__main__":
    main()
