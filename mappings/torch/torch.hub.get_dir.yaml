api: torch.hub.get_dir
description:
  zh: 返回下载的模型所在的缓存目录。
  en: Returns the folder in which downloaded models are kept.
signature: ()
paddle:
  api: paddle.hapi.hub.get_dir
  signature: ()
probe:
  skip:
    zh: 结果描述的是各自的安装，无从比较。
    en: The result describes each installation, so there is nothing to compare.
