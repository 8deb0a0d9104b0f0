api: torch.hub.load
description:
  zh: 从代码仓库或本地目录加载模型。
  en: Loads a model from a repository or a local folder.
signature: (repo_or_dir, model, *args, source='github', trust_repo='check', force_reload=False, verbose=True, skip_validation=False, **kwargs)
paddle:
  api: paddle.hub.load
  signature: (repo_dir, model, source='github', force_reload=False, **kwargs)
params:
  - torch: repo_or_dir
    paddle: repo_dir
    note:
      zh: 仓库名，形如 `owner/name:branch`；仓库的 `hubconf.py` 须是为 Paddle 写的。
      en: The repository, as `owner/name:branch`. Its `hubconf.py` must be written for Paddle.
  - torch: model
    paddle: model
    note:
      zh: '`hubconf.py` 中入口函数的名字。'
      en: The name of an entry point in `hubconf.py`.
  - torch: args
    action: rewrite
    note:
      zh: 传给入口函数的位置参数；Paddle 只能按关键字传递。
      en: Positional arguments for the entry point; Paddle passes keywords only.
  - torch: source
    paddle: source
    note:
      zh: 从哪里取得仓库；Paddle 支持 `'github'`、`'gitee'` 和 `'local'`。
      en: Where the repository is; Paddle takes `'github'`, `'gitee'` or `'local'`.
  - torch: trust_repo
    action: drop
    note:
      zh: 运行仓库代码之前是否要求确认；Paddle 从不询问。
      en: Whether to ask before running the repository's code; Paddle never asks.
  - torch: force_reload
    paddle: force_reload
    note:
      zh: 是否丢弃缓存重新下载。
      en: Whether to discard the cache and download again.
  - torch: verbose
    action: drop
    note:
      zh: 是否提示用到了缓存。
      en: Whether to say when the cache is used.
  - torch: skip_validation
    action: drop
    note:
      zh: 是否跳过分支属于该仓库的检查。
      en: Whether to skip checking that the branch belongs to the repository.
  - torch: kwargs
    paddle: kwargs
    note:
      zh: 传给入口函数的关键字参数。
      en: Keyword arguments for the entry point.
examples:
  - for: ['*args']
    torch: model = torch.hub.load('./repo', 'classifier', 10, source='local')
    paddle: model = paddle.hub.load('./repo', 'classifier', source='local', num_classes=10)
    skip:
      zh: 需要一个带 `hubconf.py` 的仓库。
      en: Needs a repository with a `hubconf.py`.
