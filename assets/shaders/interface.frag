// The renderer puts the version and a definition of RESULT before this. Every colour is multiplied by its alpha.

uniform sampler2D picture;
in vec2 place;
in vec4 color;
out vec4 result;

void main() { result = RESULT; }
