# Each file is a libFuzzer program, fuzz_<name>. Run them with tools/fuzz.
foreach(name binding map hid tape netcode events director settings)
    add_executable(fuzz_${name} ${name}.cpp)
    panbar_defaults(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE panbar::panbar)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES UNITY_BUILD OFF)
endforeach()

# The INI reader needs nothing else of panbar::files, which the fuzzers' build leaves out.
target_sources(fuzz_settings PRIVATE ${PROJECT_SOURCE_DIR}/src/files/ini.cpp)
target_include_directories(fuzz_settings PRIVATE ${PROJECT_SOURCE_DIR}/src)
