api: torch.hub.download_url_to_file
description:
  zh: 把文件下载到指定的路径。
  en: Downloads a file to a given path.
signature: (url, dst, hash_prefix=None, progress=True)
examples:
  - note:
      zh: 改用标准库。它不显示进度，也不校验；给出 `hash_prefix` 时要自己核对文件的 SHA-256。
      en: Use the standard library, which shows no progress and checks nothing; with `hash_prefix`, check the file's SHA-256 yourself.
    torch: torch.hub.download_url_to_file('https://example.com/data.zip', 'data.zip')
    paddle: |-
      from urllib.request import urlretrieve

      urlretrieve('https://example.com/data.zip', 'data.zip')
    skip:
      zh: 需要网络。
      en: Needs a network.
alternatives:
  - api: paddle.utils.download.get_weights_path_from_url
    note:
      zh: 下载到 Paddle 的缓存目录并返回路径，压缩包会被自动解开。
      en: Downloads into Paddle's cache and returns the path, unpacking archives on the way.
