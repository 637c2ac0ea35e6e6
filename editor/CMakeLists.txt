find_package(CLI11 REQUIRED)
find_package(Freetype REQUIRED)
pkg_check_modules(scripts REQUIRED IMPORTED_TARGET fontconfig harfbuzz raqm)
find_program(GLAD glad REQUIRED)

find_package(glfw3 3.3 REQUIRED GLOBAL HINTS ${TILEWRIGHT_IMGUI})
add_library(tilewright_imgui INTERFACE)
if(TILEWRIGHT_IMGUI)
  find_library(imgui_library imgui REQUIRED HINTS ${TILEWRIGHT_IMGUI}/lib NO_DEFAULT_PATH)
  target_include_directories(tilewright_imgui SYSTEM INTERFACE ${TILEWRIGHT_IMGUI}/include)
  target_link_libraries(tilewright_imgui INTERFACE ${imgui_library})
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  target_link_libraries(tilewright_imgui INTERFACE PkgConfig::imgui)
endif()

set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_folder}/src/gl.c
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_folder} c)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
add_custom_target(generated_sources DEPENDS glad)

add_library(tilewright_commands STATIC)
tilewright_sources(tilewright_commands commands)
target_compile_definitions(tilewright_commands PRIVATE TILEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewright_commands PUBLIC tilewright::core PRIVATE CLI11::CLI11 tilewright_editor)

add_library(tilewright_editor STATIC)
tilewright_sources(tilewright_editor platform gpu widgets workspace actions views app)
target_compile_definitions(tilewright_editor PRIVATE GLFW_INCLUDE_NONE)
# The window's time goes into the core and the driver, so its own code is built for a short compile.
target_compile_options(tilewright_editor PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(tilewright_editor PUBLIC tilewright::core tilewright_imgui
  PRIVATE glad glfw Freetype::Freetype PkgConfig::scripts)
target_precompile_headers(tilewright_editor PRIVATE ${TILEWRIGHT_COMMON_HEADERS} <future> <imgui.h>)

tilewright_embed_font(tilewright_editor code_font JetBrainsMono-Regular.ttf)
tilewright_embed_font(tilewright_editor icon_font materialdesignicons-webfont.ttf)

tilewright_embed(tilewright_editor vertex_shader ${PROJECT_SOURCE_DIR}/assets/shaders/interface.vert)
tilewright_embed(tilewright_editor fragment_shader ${PROJECT_SOURCE_DIR}/assets/shaders/interface.frag)

add_executable(tilewright main.cpp)
target_link_libraries(tilewright PRIVATE tilewright_commands tilewright_editor)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET tilewright POST_BUILD COMMAND tilewright --manual > ${PROJECT_BINARY_DIR}/tilewright.1)
endif()

# The build folder has the samples where an installed program would.
file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/projects/*.json ${PROJECT_SOURCE_DIR}/assets/*.png)
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/${TILEWRIGHT_SAMPLES})
foreach(file ${samples})
  configure_file(${PROJECT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/${TILEWRIGHT_SAMPLES}/${file} COPYONLY)
endforeach()
