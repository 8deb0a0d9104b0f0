api: torch.distributed.is_nccl_available
description:
  zh: 是否带有 NCCL。
  en: Whether NCCL is included.
signature: ()
recipe: paddle.base.core.is_compiled_with_nccl()
