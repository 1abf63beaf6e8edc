# Each file is a libFuzzer program, fuzz_<name>. Run them with tools/fuzz.
foreach(name binding map hid tape netcode events director)
    add_executable(fuzz_${name} ${name}.cpp)
    panbar_defaults(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE panbar::panbar)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES UNITY_BUILD OFF)
endforeach()
