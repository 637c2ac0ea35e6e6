find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_support STATIC)
tilewright_sources(test_support support)
target_compile_definitions(test_support PRIVATE TILEWRIGHT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC tilewright::core GTest::gmock rapidcheck)

# Tests are not optimised: they take far longer to compile than to run.
function(tilewright_tests target)
  add_executable(${target})
  tilewright_sources(${target} ${ARGN})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE test_support GTest::gtest_main)
  target_precompile_headers(${target} PRIVATE ${TILEWRIGHT_COMMON_HEADERS} <gmock/gmock.h> <rapidcheck.h>)
  gtest_discover_tests(${target} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

tilewright_tests(core_tests core)

add_library(fuzz_targets STATIC)
tilewright_sources(fuzz_targets fuzz)
target_link_libraries(fuzz_targets PUBLIC tilewright::core)
target_link_libraries(core_tests PRIVATE fuzz_targets)
if(TILEWRIGHT_FUZZERS)
  add_executable(fuzz fuzz/main.cpp)
  target_link_libraries(fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
  target_compile_options(tilewright_core PRIVATE -fsanitize=fuzzer-no-link)
endif()

if(TILEWRIGHT_EDITOR)
  find_package(X11 REQUIRED)
  find_package(benchmark REQUIRED)

  tilewright_tests(editor_tests editor window)
  target_link_libraries(editor_tests PRIVATE tilewright_commands tilewright_editor glfw X11::X11)
  target_compile_definitions(editor_tests PRIVATE TILEWRIGHT_PROGRAM="$<TARGET_FILE:tilewright>")
  set_source_files_properties(editor/commands/limits_test.cpp PROPERTIES
    COMPILE_DEFINITIONS TILEWRIGHT_BUILD_TYPE="$<CONFIG>")
  add_dependencies(editor_tests tilewright)

  add_executable(benchmarks)
  tilewright_sources(benchmarks bench)
  target_link_libraries(benchmarks PRIVATE test_support tilewright_editor benchmark::benchmark_main)
  target_compile_definitions(benchmarks PRIVATE TILEWRIGHT_PROGRAM="$<TARGET_FILE:tilewright>")
  add_dependencies(benchmarks tilewright)
endif()

# The system's own, which has the packages that `run` installs.
set(Python3_ROOT_DIR /usr)
set(Python3_FIND_VIRTUALENV STANDARD)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Art.TheSheetsAndSamplesAreWhatTheProgramMakes
  COMMAND Python3::Interpreter -B -m assets.art --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(TILEWRIGHT_EDITOR)
  add_test(NAME Manual.HoldsTrue COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/manual_test.py)
  set_tests_properties(Manual.HoldsTrue PROPERTIES ENVIRONMENT TILEWRIGHT=$<TARGET_FILE:tilewright>)
endif()

add_executable(library_example)
tilewright_sources(library_example ${PROJECT_SOURCE_DIR}/docs/examples)
target_link_libraries(library_example PRIVATE tilewright::core)
add_test(NAME Library.TheExampleRuns COMMAND library_example ${PROJECT_SOURCE_DIR}/projects/meadow.json)
set_tests_properties(Library.TheExampleRuns PROPERTIES
  PASS_REGULAR_EXPRESSION "buildings: tile 207 wheat\n[1-9][0-9]* collision rectangles\n[1-9][0-9]* sprites in view")

# A game cannot link a library that was built with a sanitizer, and a program that uses TILEWRIGHT_IMGUI stays with it.
if(TILEWRIGHT_EDITOR AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT TILEWRIGHT_IMGUI)
  add_test(NAME Install.TheProgramAndTheLibraryWorkFromAMovedPrefix
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${PROJECT_BINARY_DIR} install)
endif()
