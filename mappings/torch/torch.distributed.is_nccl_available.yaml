api: torch.distributed.is_nccl_available
description:
  zh: 是否带有 NCCL。
  en: Whether NCCL is included.
signature: ()
paddle:
  api: paddle.base.core.is_compiled_with_nccl
  signature: ()
prose:
  zh: '`paddle.base.core` 是内部模块，其中的函数可能随版本变化。'
  en: '`paddle.base.core` is internal, and its functions may change between releases.'
