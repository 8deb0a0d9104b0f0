api: torch.cuda.is_current_stream_capturing
description:
  zh: 当前流是否正在捕获 CUDA Graph。
  en: Whether the current stream is capturing a CUDA graph.
signature: ()
paddle:
  api: paddle.cuda.is_current_stream_capturing
  signature: ()
