api: torch.backends.mkldnn.is_available
description:
  zh: 编译时是否包含了 oneDNN。
  en: Whether the build includes oneDNN.
signature: ()
paddle:
  api: paddle.base.core.is_compiled_with_onednn
  signature: ()
prose:
  zh: '`paddle.base.core` 是内部模块，其中的函数可能随版本变化。'
  en: '`paddle.base.core` is internal, and its functions may change between releases.'
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
