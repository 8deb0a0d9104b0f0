api: torch.hub.load_state_dict_from_url
description:
  zh: 下载权重文件，缓存并加载它。
  en: Downloads a weights file, caches it and loads it.
signature: (url, model_dir=None, map_location=None, progress=True, check_hash=False, file_name=None, weights_only=False)
paddle:
  api: paddle.hub.load_state_dict_from_url
  signature: (url, model_dir=None, check_hash=False, file_name=None, map_location=None)
by_keyword: true
params:
  - torch: url
    paddle: url
    note:
      zh: 权重文件的地址；Paddle 用 `paddle.load` 读取它。
      en: Where the weights are; Paddle reads them with `paddle.load`.
  - torch: model_dir
    paddle: model_dir
    note:
      zh: 缓存目录。
      en: The cache folder.
  - torch: map_location
    paddle: map_location
    note:
      zh: 加载到哪个设备；Paddle 只接受 `'cpu'`、`'gpu'` 这类不带编号的名字。
      en: The device to load onto; Paddle takes only names without an index, such as `'cpu'` or `'gpu'`.
  - torch: progress
    action: drop
    note:
      zh: 是否显示进度条。
      en: Whether to show a progress bar.
  - torch: check_hash
    paddle: check_hash
    differs: usage
    note:
      zh: PyTorch 中表示是否按文件名里的 SHA-256 前缀校验；Paddle 把它当作完整的 MD5 值。
      en: In PyTorch, whether to check the SHA-256 prefix in the file name. Paddle takes it as a full MD5 digest.
    convert: '... if check_hash else False'
  - torch: file_name
    paddle: file_name
    note:
      zh: 缓存文件的名字。
      en: The name of the cached file.
  - torch: weights_only
    action: drop
    note:
      zh: 是否只允许反序列化权重，以防文件夹带代码；Paddle 没有这个开关，只应加载可信的文件。
      en: Whether to unpickle weights only, in case the file carries code. Paddle has no such switch, so load only files that you trust.
examples:
  - for: [check_hash]
    torch: |-
      url = 'https://example.com/model-1a2b3c4d.pth'
      state = torch.hub.load_state_dict_from_url(url, check_hash=True)
    paddle: |-
      url = 'https://example.com/model.pdparams'
      md5 = '0123456789abcdef0123456789abcdef'
      state = paddle.hub.load_state_dict_from_url(url, check_hash=md5)
    skip:
      zh: 需要网络。
      en: Needs a network.
caveats:
  - note:
      zh: Paddle 下载时总是沿用地址里的文件名，却按 `file_name` 读取，两者不同时会找不到文件。请省略 `file_name`。
      en: Paddle always downloads under the name in the URL but reads `file_name`, so it cannot find the file where they differ. Leave `file_name` out.
    if: file_name is not None
