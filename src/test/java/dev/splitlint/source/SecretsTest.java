package dev.splitlint.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.ValueType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "fs.s3a.secret.key: hunter2 # rotated",
        "{fs.s3a.access.key: hunter2, dfs.replication: 3}",
        "a: {password: hunter2}",
        "\"spark.hadoop.fs.s3a.session.token\": \"hunter2\"",
        "aws_secret_access_key:\n  hunter2\ndfs.replication: 3",
        "fs.azure.account.key.acme.dfs.core.windows.net: 'hunter2'",
        "fs.azure.sas.logs.acme.blob.core.windows.net: hunter2",
        "private_key: |- # pem\n  hunter2\ndfs.replication: 3",
        "db.password:\n  value: hunter2",
        "- name: AWS_SECRET_ACCESS_KEY\n  value: hunter2",
        "- value: hunter2\n  name: DB_PASSWORD",
        "{\"ParameterKey\": \"DbPassword\", \"ParameterValue\": \"hunter2\"}",
        "DbPassword:\n  Type: String\n  NoEcho: true\n  Default: hunter2",
        "hadoop distcp -Dfs.s3a.secret.key=hunter2 -Ddfs.replication=3",
        "Args: [sqoop, --password, hunter2]",
        "<arg>--password</arg>\n<arg>hunter2</arg>",
        "url: jdbc:mysql://etl:hunter2@db/x",
        "url: jdbc:oracle:thin:etl/hunter2@db:1521:x",
        "<name>fs.s3a.secret.key</name>\n<description>Ours</description><!-- x -->\n<value>hunter2</value>",
        "<name>ssl.server.keystore.password</name><value><![CDATA[hunter2]]></value>",
        "<value>hunter2</value>\n<name>javax.jdo.option.ConnectionPassword</name>",
        "<property name=\"fs.oss.accessKeySecret\" value=\"hunter2\"/>"
      })
  void aSecretIsHiddenInTheTextAndInMessages(String text) {
    Secrets secrets = Secrets.in(text);

    assertThat(secrets.maskedText()).doesNotContain("hunter2").hasSameSizeAs(text);
    assertThat(secrets.maskedText().contains("dfs.replication"))
        .isEqualTo(text.contains("dfs.replication"));
    assertThat(secrets.hideIn("It is hunter2.")).isEqualTo("It is ***.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password: 'it''s hunter2'",
        "password: \"a\\\" b\n  hunter2\"",
        "password: a, hunter2",
        "secret: |\n  a\n\n  hunter2"
      })
  void aSecretIsHiddenToItsEnd(String text) {
    assertThat(Secrets.in(text).maskedText()).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fs.s3a.aws.credentials.provider: com.example.Chain",
        "fs.azure.enable.delegation.token: true",
        "fs.azure.account.keyprovider.acme: com.example.Vault",
        "mapreduce.job.output.key.class: Text",
        "stream.num.map.output.key.fields=2",
        "<name>dfs.block.access.token.lifetime</name><value>600</value>",
        "yarn.resourcemanager.principal: rm/_HOST@EXAMPLE.COM",
        "fs.defaultFS: abfs://logs@acme.dfs.core.windows.net",
        "credentials:\n  dfs.replication: 3",
        "password:\ndfs.replication: 3"
      })
  void anOrdinarySettingIsShown(String text) {
    assertThat(Secrets.in(text).maskedText()).isEqualTo(text);
  }

  @Test
  void noKeyThatHoldsANumberIsTakenForASecret() {
    assertThat(Catalog.all())
        .filteredOn(key -> Secrets.isSecretName(key.name()))
        .isNotEmpty()
        .filteredOn(key -> key.type() != ValueType.TEXT && key.type() != ValueType.BOOLEAN)
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        " ",
        "\\\"",
        "''",
        ",a",
        "]",
        "\n ",
        "\n  a",
        "token",
        "token:\n ",
        "token: \"",
        "token</name><!--",
        "<value><![CDATA[",
        "://a:",
        "--",
        "value: "
      })
  void aLongRunOfAnythingIsSurvived(String piece) {
    for (String start :
        List.of(
            "pwd: ", "pwd: \"", "pwd: '", "pwd: |\n  ", "--pwd", "pwd</name><value><![CDATA[")) {
      String text = start + piece.repeat(10_000) + "\n\"'\n\nsecret=hunter2";

      assertThat(Secrets.in(text).maskedText()).hasSameSizeAs(text).endsWith("*******");
    }
  }
}
