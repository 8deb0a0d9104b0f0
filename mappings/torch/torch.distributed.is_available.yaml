api: torch.distributed.is_available
description:
  zh: 安装包是否带有分布式支持。
  en: Whether the package was built with distributed support.
signature: ()
paddle:
  api: paddle.distributed.is_available
  signature: ()
