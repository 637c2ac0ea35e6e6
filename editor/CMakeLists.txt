find_package(CLI11 REQUIRED)

add_library(tilewright_commands STATIC)
tilewright_sources(tilewright_commands commands)
target_compile_definitions(tilewright_commands PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_commands PUBLIC tilewright::core PRIVATE CLI11::CLI11)

add_executable(tilewright main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_commands)
add_custom_target(generated_sources)
