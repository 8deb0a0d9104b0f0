api: torch.cuda.default_stream
description:
  zh: 返回设备的默认流。
  en: Returns a device's default stream.
state: missing
reason:
  zh: Paddle 不区分默认流。在切换流之前用 `paddle.cuda.current_stream()` 记下当前的流。
  en: Paddle names no default stream. Keep `paddle.cuda.current_stream()` from before any change of stream.
signature: (device=None)
