#pragma once

namespace tilewright {

// The window sleeps until the next event unless something asks for a frame.
void request_frame(double after_seconds = 0);
// The shortest wait asked for since the last call; infinite if none.
double take_frame_request();

// A steady clock, in seconds.
double now();

}  // namespace tilewright
