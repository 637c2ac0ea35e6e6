#version 330 core

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertex_place;
layout(location = 2) in vec4 vertex_color;
uniform vec2 window_size;
out vec2 place;
out vec4 color;

void main() {
  place = vertex_place;
  color = vec4(vertex_color.rgb * vertex_color.a, vertex_color.a);
  gl_Position = vec4(position / window_size * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
