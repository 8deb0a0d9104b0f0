api: torch.hub.list
description:
  zh: 列出仓库提供的入口函数。
  en: Lists the entry points that a repository offers.
signature: (github, force_reload=False, skip_validation=False, trust_repo='check', verbose=True)
paddle:
  api: paddle.hub.list
  signature: (repo_dir, source='github', force_reload=False)
by_keyword: true
params:
  - torch: github
    paddle: repo_dir
    note:
      zh: 仓库名，形如 `owner/name:branch`；仓库的 `hubconf.py` 须是为 Paddle 写的。
      en: The repository, as `owner/name:branch`. Its `hubconf.py` must be written for Paddle.
  - torch: force_reload
    paddle: force_reload
    note:
      zh: 是否丢弃缓存重新下载。
      en: Whether to discard the cache and download again.
  - torch: skip_validation
    action: drop
    note:
      zh: 是否跳过分支属于该仓库的检查。
      en: Whether to skip checking that the branch belongs to the repository.
  - torch: trust_repo
    action: drop
    note:
      zh: 运行仓库代码之前是否要求确认；Paddle 从不询问。
      en: Whether to ask before running the repository's code; Paddle never asks.
  - torch: verbose
    action: drop
    note:
      zh: 是否提示用到了缓存。
      en: Whether to say when the cache is used.
  - paddle: source
    note:
      zh: 从哪里取得仓库；Paddle 支持 `'github'`、`'gitee'` 和 `'local'`。
      en: Where the repository is; Paddle takes `'github'`, `'gitee'` or `'local'`.
