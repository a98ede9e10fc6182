name: Rolesmith
description: Checks a repository's agents, skills and settings, and stops a pull request that gives them more access.
branding: { icon: shield, color: purple }

inputs:
  path:
    description: The folder to check.
    default: .
  base:
    description: The commit or branch to compare with. Without one, nothing is compared.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  fail-on:
    description: The least severity of a problem that fails the step, `error` or `warning`.
    default: error
  fail-on-widening:
    description: With `false`, access that is gained is reported, and does not fail the step.
    default: 'true'
  baseline:
    description: A file of known problems, as `validate --baseline` takes it.
    default: ''
  artifact:
    description: The name under which the review is uploaded, as one HTML page. Empty, it is not.
    default: rolesmith-review

runs:
  using: composite
  steps:
    - name: Build the command
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --ignore-scripts --no-audit --no-fund
        npm run generate -- --keep-types
        npm run build:cli
    - name: Validate and compare
      shell: bash
      # Inputs go through variables, so that none is read as a command.
      env:
        CHECKED_PATH: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
        FAIL_ON_WIDENING: ${{ inputs.fail-on-widening }}
        BASELINE: ${{ inputs.baseline }}
        PAGE: ${{ runner.temp }}/rolesmith-review.html
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
    - name: Upload the review
      if: ${{ !cancelled() && inputs.artifact != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/rolesmith-review.html
        if-no-files-found: ignore
        overwrite: true
