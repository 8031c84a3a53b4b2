# cmake -DOUTPUT=FOLDER -DVERSION=X.Y.Z -P amalgamate.cmake: writes gridgames.h and gridgames.c.
#
# It only joins files, and renames nothing. A header with an include guard is written once, before
# the first file that needs it. A header with no guard is meant to be compiled more than once, and
# one inside an #if may not suit every platform, so those are written where they are included.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(guard "#ifndef [A-Z0-9_]+_H\n#define ")
set(own_include "\n#include (\"[^\"]+\"|<gridgames/[^>]+>)[^\n]*")
set(standard_include "\n#include <(assert|float|inttypes|limits|math|std[a-z]+|string)\\.h>")

# Appends a file to the global property `joined`, unless it is there already.
function(join_once path)
  get_property(done GLOBAL PROPERTY done)
  if(NOT path IN_LIST done)
    set_property(GLOBAL APPEND PROPERTY done "${path}")
    expand("${path}" 0 text)
    set_property(GLOBAL APPEND_STRING PROPERTY joined "${text}")
  endif()
endfunction()

# Gives a file's text under its name, with none of the library's includes left in it. The file
# itself stands inside `outer_depth` #ifs.
function(expand path outer_depth result)
  file(READ "${root}/${path}" rest)
  string(PREPEND rest "\n")
  if(rest MATCHES "${guard}")
    math(EXPR outer_depth "${outer_depth} - 1") # a guard is no condition
  endif()
  set(text "\n/* ======== ${path} ======== */\n")
  while(rest MATCHES "${own_include}")
    set(directive "${CMAKE_MATCH_0}")
    resolve("${path}" "${CMAKE_MATCH_1}" header)
    string(FIND "${rest}" "${directive}" start)
    string(LENGTH "${directive}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    string(APPEND text "${before}")

    count_open_ifs("${text}" ${outer_depth} depth)
    get_property(done GLOBAL PROPERTY done)
    file(READ "${root}/${header}" content)
    if(header IN_LIST done OR (depth EQUAL 0 AND content MATCHES "${guard}"))
      join_once("${header}")
    else()
      expand("${header}" ${depth} inserted)
      string(APPEND text "${inserted}")
    endif()
  endwhile()
  set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

# Gives `outer_depth`, plus the #ifs that are open at the end of `text`.
function(count_open_ifs text outer_depth result)
  string(REGEX MATCHALL "\n#if" opened "${text}")
  string(REGEX MATCHALL "\n#endif" closed "${text}")
  list(LENGTH opened opened)
  list(LENGTH closed closed)
  math(EXPR depth "${outer_depth} + ${opened} - ${closed}")
  set(${result} ${depth} PARENT_SCOPE)
endfunction()

# Gives the path, from the root, of a header as the file `includer` spells it.
function(resolve includer spelling result)
  get_filename_component(folder "${includer}" DIRECTORY)
  if(spelling MATCHES "^<")
    set(folder include)
  endif()
  string(REGEX REPLACE "[\"<>]" "" name "${spelling}")
  get_filename_component(absolute "${root}/${folder}/${name}" ABSOLUTE)
  file(RELATIVE_PATH path "${root}" "${absolute}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Gives the text of the files that a pattern finds, with the headers that are not yet written.
function(join_all pattern result)
  set_property(GLOBAL PROPERTY joined "")
  file(GLOB paths RELATIVE "${root}" "${root}/${pattern}")
  foreach(path IN LISTS paths)
    join_once("${path}")
  endforeach()
  get_property(text GLOBAL PROPERTY joined)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

join_all("include/gridgames/*.h" header)
join_all("src/*/*.c" source)

# The headers of libc go first, so that its functions are not taken for hidden ones.
string(REGEX MATCHALL "${standard_include}" standard_includes "${source}")
list(REMOVE_DUPLICATES standard_includes)
list(SORT standard_includes)
list(JOIN standard_includes "" standard_includes)
string(REGEX REPLACE "${standard_include}" "" source "${source}")

file(READ "${root}/LICENSE" licence)
set(notice "/* gridgames ${VERSION}, joined from its sources. Do not edit.\n\n${licence}*/\n")

file(WRITE "${OUTPUT}/gridgames.h" "${notice}${header}")
file(WRITE "${OUTPUT}/gridgames.c" "${notice}#include \"gridgames.h\"
${standard_includes}

/* A shared library made from this file exports only the public functions. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif
${source}
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
")
