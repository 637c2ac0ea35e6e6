#include "editor/gpu/renderer.hpp"
#include <glad/gl.h>

#include <backends/imgui_impl_opengl3.h>

#include <vector>

#include "core/base/error.hpp"
#include "editor/gpu/texture.hpp"
#include "editor/platform/window.hpp"

namespace tilewright {
namespace {

// A texture may be let go during a frame that has already drawn with it, so its name lives until the next frame.
std::vector<GLuint> retired_textures;

}  // namespace

Renderer::Renderer() {
  if (!gladLoadGL(Window::find_gl_function)) throw Error("the graphics driver lacks OpenGL 3.3");
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Renderer::~Renderer() {
  retired_textures.clear();
  ImGui_ImplOpenGL3_Shutdown();
}

void Renderer::begin_frame() {
  glDeleteTextures(static_cast<GLsizei>(retired_textures.size()), retired_textures.data());
  retired_textures.clear();
  ImGui_ImplOpenGL3_NewFrame();
}

void Renderer::draw(ImU32 background) {
  const ImVec4 color = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(color.x, color.y, color.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Renderer::reload_fonts() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

PremultipliedBlend::PremultipliedBlend(ImDrawList& list) : list_(list) {
  list_.AddCallback([](const ImDrawList*, const ImDrawCmd*) { glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); }, nullptr);
}

PremultipliedBlend::~PremultipliedBlend() {
  list_.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
}

Texture::Texture(Size size, Edges edges) : size_(size) {
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  const GLint wrap = edges == Edges::repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, edges == Edges::repeat ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
}

Texture::Texture(const Image& image, Edges edges) : Texture(image.size(), edges) { update({}, image); }

Texture::~Texture() { retired_textures.push_back(name_); }

void Texture::update(PixelPoint at, const Image& pixels) const {
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, pixels.width(), pixels.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                  pixels.row(0));
}

ImTextureID Texture::id() const { return compat::texture_id(name_); }

}  // namespace tilewright
