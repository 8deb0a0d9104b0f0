api: torch.cuda.ExternalStream
description:
  zh: 包装别的库创建的 CUDA 流。
  en: Wraps a CUDA stream that another library made.
signature: (stream_ptr, device=None, **kwargs)
recipe: paddle.cuda.get_stream_from_external(stream_ptr, device)
