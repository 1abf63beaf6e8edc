# Extracts the display names with xgettext:
#
#     cmake -P po/extract.cmake                  rewrites po/panbar.pot
#     cmake -DOUTPUT=FILE -P po/extract.cmake    writes FILE

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
if(NOT OUTPUT)
    set(OUTPUT ${root}/po/panbar.pot)
endif()
find_program(xgettext xgettext REQUIRED)
file(GLOB sources RELATIVE ${root} ${root}/src/input/*.cpp)

# With no date and no line numbers, the file changes only when a text does.
execute_process(
    COMMAND ${xgettext} --language=C++ --from-code=UTF-8 --keyword= --keyword=translated:1c,2
            --add-comments=TRANSLATORS --no-location --no-wrap --omit-header --output=- ${sources}
    WORKING_DIRECTORY ${root} OUTPUT_VARIABLE messages COMMAND_ERROR_IS_FATAL ANY)
# Only newer versions of xgettext flag these.
string(REPLACE "#, c++-format\n" "" messages "${messages}")
file(WRITE ${OUTPUT} [[
# The names of keys and buttons that panbar shows to players. Made by po/extract.cmake.
msgid ""
msgstr ""
"Project-Id-Version: panbar\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

]] "${messages}")
