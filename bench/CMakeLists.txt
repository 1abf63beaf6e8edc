find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
# The peers that the camera rows run beside.
find_package(glm REQUIRED)
file(GLOB filament_folders /usr/include/filament*)
find_path(CAMUTILS_INCLUDE camutils/Manipulator.h HINTS ${filament_folders} REQUIRED)
find_library(CAMUTILS_LIBRARY NAMES filament_camutils camutils REQUIRED)

# The harness is built apart, so that a change to a row does not rebuild it.
add_library(bench_harness OBJECT harness/harness.cpp ${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp)
panbar_defaults(bench_harness)
set_target_properties(bench_harness PROPERTIES UNITY_BUILD OFF)
target_include_directories(bench_harness PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_harness PUBLIC benchmark::benchmark CLI11::CLI11 fmt::fmt)

file(GLOB rows CONFIGURE_DEPENDS *.cpp)
add_executable(panbar-bench ${rows})
panbar_defaults(panbar-bench)
target_link_libraries(panbar-bench PRIVATE bench_harness panbar::panbar glm::glm
                      ${CAMUTILS_LIBRARY})
target_include_directories(panbar-bench SYSTEM PRIVATE ${CAMUTILS_INCLUDE})
# In one large unit the compiler stops inlining glm, which would flatter us.
set_source_files_properties(camera_peers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
