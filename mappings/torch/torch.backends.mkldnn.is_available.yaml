api: torch.backends.mkldnn.is_available
description:
  zh: 编译时是否包含了 oneDNN。
  en: Whether the build includes oneDNN.
signature: ()
recipe: paddle.base.core.is_compiled_with_onednn()
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
